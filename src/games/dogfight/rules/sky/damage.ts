/** What a hit does, and who gets the credit for a loss. */
import { STEPS_PER_SECOND } from '../flight/flight.ts';
import { sectionState, type Section } from '../flight/sections.ts';
import type { Vector } from '../flight/vector.ts';
import type { Aircraft, Body } from './bodies.ts';
import type { Fall, SkyEvent } from './events.ts';
import type { Sky } from './sky.ts';
import { beginFall } from './wrecks.ts';

type Cause = Extract<SkyEvent, { kind: 'destroyed' }>['cause'];

/** What each section can take by itself, as a share of the hit points. */
const STRENGTH: Record<Section, number> = {
  engine: 0.6,
  body: 0.9,
  tail: 0.5,
  leftWing: 0.7,
  rightWing: 0.7,
};
/** A bullet in the body carries on into the engine with this share of its force. */
const ENGINE_SHARE_OF_BODY_HIT = 0.45;
const FALLS: Record<Section, Fall> = {
  engine: 'burn',
  body: 'explode',
  tail: 'tumble',
  leftWing: 'spin',
  rightWing: 'spin',
};
/** The share of the last blows to the body that blow it up. The rest set the engine on fire. */
const EXPLODING_SHARE = 0.4;
const ASSIST_SHARE = 0.1;
/** Whoever hit it last gets the kill if it crashes or collides this soon after. */
const CREDIT_STEPS = 10 * STEPS_PER_SECOND;

export function harm(
  sky: Sky,
  body: Body,
  section: Section | undefined,
  damage: number,
  by: Body,
  at: Vector,
  cause: Cause,
): void {
  const share = damage / body.hitPoints;
  if (cause !== 'collision') wound(sky, body, by.id, Math.min(damage, body.health * body.hitPoints));
  body.health = Math.max(0, body.health - share);
  const { id } = body;
  const aircraft = body.kind === 'aircraft' ? body : undefined;
  if (aircraft && section && aircraft.flight.sections[section] <= share / STRENGTH[section]) body.health = 0;
  sky.events.push({ kind: 'hit', id, by: by.id, section, damage, health: body.health, at: at.toPoint() });
  if (!aircraft || !section) {
    if (body.health === 0) destroy(sky, body, cause, undefined);
  } else if (body.health === 0) {
    const lost = section === 'body' && !sky.random.chance(EXPLODING_SHARE) ? 'engine' : section;
    setSection(sky, aircraft, lost, 0);
    destroy(sky, body, cause, FALLS[lost]);
  } else {
    const { sections } = aircraft.flight;
    setSection(sky, aircraft, section, sections[section] - share / STRENGTH[section]);
    const engine = sections.engine - (ENGINE_SHARE_OF_BODY_HIT * share) / STRENGTH.engine;
    if (section === 'body')
      setSection(sky, aircraft, 'engine', Math.max(engine, Math.min(sections.engine, 0.1)));
  }
}

function wound(sky: Sky, body: Body, by: number, damage: number): void {
  const known = body.wounds.findIndex((each) => each.by === by);
  const [old] = known < 0 ? [] : body.wounds.splice(known, 1);
  body.wounds.push({ by, damage: damage + (old?.damage ?? 0), step: sky.steps });
}

function setSection(sky: Sky, { id, flight }: Aircraft, section: Section, left: number): void {
  const before = sectionState(flight.sections[section]);
  flight.sections[section] = Math.fround(left);
  const state = sectionState(flight.sections[section]);
  if (state !== before) sky.events.push({ kind: 'sectionChanged', id, section, state });
}

export function destroy(sky: Sky, body: Body, cause: Cause, fall: Fall | undefined): void {
  body.health = 0;
  const last = body.wounds.at(-1);
  const by = last && sky.steps - last.step <= CREDIT_STEPS ? last.by : undefined;
  const assists = body.wounds
    .filter((each) => each.by !== by && each.damage >= ASSIST_SHARE * body.hitPoints)
    .map((each) => each.by);
  const killer = by === undefined ? undefined : sky.find(by);
  if (killer) killer.tally.kills++;
  for (const id of assists) {
    const helper = sky.find(id);
    if (helper) helper.tally.assists++;
  }
  sky.events.push({ kind: 'destroyed', id: body.id, by, assists, cause, fall, at: body.position.toPoint() });
  if (body.kind === 'aircraft') beginFall(sky, body, fall ?? 'crash');
  else body.velocity.set(0, 0, 0);
}
