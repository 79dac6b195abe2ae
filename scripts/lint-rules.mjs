/** ECMAScript fixes the results of these. It lets engines approximate the rest of `Math`, and `**`. */
const EXACT = new Set(
  `abs ceil clz32 floor fround imul max min round sign sqrt trunc
   E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2`.split(/\s+/),
);

const exactMaths = {
  create(context) {
    const ban = (node, what) =>
      context.report({
        node,
        message: `${what} may differ between machines. Use kit/sim/exact-math.ts or random.ts.`,
      });
    const operator = (node) => node.operator.startsWith('**') && ban(node, '**');
    return {
      BinaryExpression: operator,
      AssignmentExpression: operator,
      Identifier(node) {
        if (node.name !== 'Math') return;
        const { parent } = node;
        const used = parent.type === 'VariableDeclarator' ? parent.id.properties : [{ key: parent.property }];
        for (const { key } of used ?? [{}]) if (!EXACT.has(key?.name)) ban(node, `Math.${key?.name ?? '*'}`);
      },
    };
  },
};

export default { meta: { name: 'house' }, rules: { 'exact-maths': exactMaths } };
