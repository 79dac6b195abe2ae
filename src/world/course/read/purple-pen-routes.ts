/** A Purple Pen course is a chain of links, which may fork, or loop from one control in any order. */
import { checkCourses, checkStops } from './fields.ts';
import { quoted, type Element } from '../../format/xml.ts';

export interface Route {
  /** A letter for each branch taken. Every branch of a course has its own. */
  fork: string;
  links: Element[];
}

const NOWHERE: Route = { fork: '', links: [] };

export function routesOf(course: Element, links: Map<string | undefined, Element>): Route[] {
  let [letters, visits] = [0, 0];
  const named = (by: Element | undefined, attribute = 'course-control') => {
    const id = by?.attribute(attribute);
    const link = id === undefined ? undefined : links.get(id);
    if (id !== undefined && !link) throw by!.fault(`there is no <course-control> with the id ${quoted(id)}`);
    return link;
  };
  const joined = (heads: Route[], tails: Route[]) => {
    checkCourses(heads.length * tails.length, course);
    return heads.flatMap((head) =>
      tails.map((tail) => {
        checkStops(head.links.length + tail.links.length, course);
        return { fork: head.fork + tail.fork, links: [...head.links, ...tail.links] };
      }),
    );
  };
  const inAnyOrder = (loops: Route[][]): Route[] => {
    checkCourses(
      loops.reduce((orders, _, index) => orders * (index + 1), 1),
      course,
    );
    if (loops.length === 0) return [NOWHERE];
    return loops.flatMap((first) => joined(first, inAnyOrder(loops.filter((loop) => loop !== first))));
  };

  const walk = (from: Element | undefined, end?: Element): Route[] => {
    let routes = [NOWHERE];
    for (let link = from; link && link !== end;) {
      if (++visits > links.size) throw link.fault('the course runs in a circle and never ends');
      checkStops(visits / 4, course);
      const variation = link.attribute('variation');
      const isLoop = variation === 'loop';
      const join: Element | undefined = isLoop ? link : named(link, 'variation-end');
      // The link that a loop leaves from is listed among its branches, and stands for the way onward.
      const heads = link
        .all('variation')
        .flatMap((each) => named(each) ?? [])
        .filter((head) => !isLoop || head !== link);
      const branches = heads
        .map((head) => ({ head, fork: String.fromCharCode(65 + (letters++ % 26)) }))
        .map(({ head, fork }) => joined([{ fork, links: [head] }], walk(named(head.one('next')), join)));
      const isFork = !isLoop && branches.length > 0;
      routes = joined(
        routes,
        isFork ? branches.flat() : joined(inAnyOrder(branches), [{ fork: '', links: [link] }]),
      );
      link = isFork ? join : named(link.one('next'));
    }
    return routes;
  };
  return walk(named(course.one('first')));
}
