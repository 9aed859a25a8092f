// Oxlint has no rule of its own that bans an operator.
const noExponentOperator = {
  create(context) {
    function check(node) {
      if (!node.operator.startsWith('**')) return;
      context.report({ node, message: '`**` differs between engines: use engine/sim/portable.' });
    }
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'arcade' }, rules: { 'no-exponent-operator': noExponentOperator } };
