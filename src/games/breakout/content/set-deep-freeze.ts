/** The wall comes down, so the lowest bricks are the most urgent. */
export const DEEP_FREEZE = {
  id: 'deepFreeze',
  world: 'glacier',
  levels: [
    {
      id: 'icicles',
      grid: `
        BBBBBBBBBBB!
        bb?bb*bb?bb
        bbb.bbb.bbb
        vbv.vbv.vbv
        .b..vbv..b.
        .v...b...v.
        .....v.....`,
    },
    {
      id: 'snowman',
      grid: `
        ....VVV....!
        ...VVVVV...
        ...b?b?b...
        ...bbobb...
        o..RRRRR..o
        .obbb*bbbo.
        ..bbbVbbb..
        ..bbb?bbb..
        ...bbbbb...`,
    },
    {
      id: 'snowflake',
      grid: `
        ..b.bBb.b..!
        .bB..B..Bb.
        ...B.?.B...
        b...vvv...b
        BBB?v*v?BBB
        b...vvv...b
        ...B.b.B...
        .bB..B..Bb.
        ..b.bBb.b..`,
    },
    {
      id: 'penguin',
      grid: `
        ....VVV....!
        ...V?V?V...
        ...VVoVV...
        ..VVbbbVV..
        .VVbb*bbVV.
        .V.bb?bb.V.
        ...bbbbb...
        ...vbbbv...
        ..ooo.ooo..`,
    },
    {
      id: 'igloo',
      grid: `
        ....BBB....!
        ..BbB?BbB..
        .bBbB*BbBb.
        .BbBbBbBbB.
        bBbBvvvBbBb
        B?Bv...vB?B
        bbbv...vbbb`,
    },
    {
      id: 'mitten',
      grid: `
        ....RRR....!
        ...Rr?rR...
        ...rrrrr.R.
        ...ryryrrrR
        ...yr*ryrr.
        ...ryryrr..
        ...rrrrr...
        ..BBB?BBB..
        ..bbbbbbb..`,
    },
    {
      id: 'firTree',
      grid: `
        .....?.....!
        ....GGG....
        ...Gg*gG...
        ..ggrgygg..
        ...GgggG...
        ..Ggy?rgG..
        .ggggggggg.
        .....o.....
        ..bbbobbb..>`,
    },
    {
      id: 'sledge',
      grid: `
        ..ppp.YY...!
        ..p?p.y?.gg
        ..ppp.yy.g*
        RRRRRRRRRRR
        rrrr*rrrrr.
        ..o....o..o
        .ooooooooo.
        ...........
        ..bbb.bbb..<`,
    },
    {
      id: 'iceberg',
      grid: `
        .....B.....!
        ....BbB.B..
        ...Bb?bBbB.
        ..BbbbbbbbB
        .smsmsmsms.
        ..vv*vv*v..
        ..Vvv?vvV..
        ...vvvvv...
        .....vv....`,
    },
    {
      id: 'yeti',
      grid: `
        ..O.....O..
        ..OBBBBBO..
        ..BbbbbbB..
        .BB*b?b*BB.
        .BBbbbbbBB.
        .B.bbXbb.B.
        .b.Y...Y.b.
        ...BB.BB...`,
    },
  ],
} as const;
