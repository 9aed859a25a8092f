/** Plain bricks and gifts. */
export const FIRST_LIGHT = {
  id: 'firstLight',
  world: 'dawn',
  levels: [
    {
      id: 'sunrise',
      grid: `
        .y...y...y.
        ..y.....y..
        ....ppp....
        ...rr?rr...
        y.ooooooo.y
        ..y?yyy?y..
        bbbbbbbbbbb
        ..vvv.vvv..`,
    },
    {
      id: 'heart',
      grid: `
        ..pp...pp..
        .pppp.pppp.
        .p?ppppp?p.
        .rrrrrrrrr.
        ..rrr?rrr..
        ...ooooo...
        ....ooo....
        .....y.....`,
    },
    {
      id: 'rainbow',
      grid: `
        ...rrrrr...
        ..rooooor..
        .royy?yyor.
        roygggggyor
        roygb.bgyor
        royb...byor
        ?vv.....vv?`,
    },
    {
      id: 'sailboat',
      grid: `
        .....vrr...
        .....v.....
        ....pvy....
        ...ppvyy...
        ..pp?vy?y..
        .ppppvyyyy.
        .....v.....
        .oooo?oooo.
        ..ooooooo..
        .bb.bb.bb..>`,
    },
    {
      id: 'goldfish',
      grid: `
        .........b.
        ....rr....b
        ...oooo..b.
        r.oooyyo...
        rroo?yy.o..
        .rooyyyyoo.
        rroo?yyyo..
        r.oooyyo...
        ...oooo....
        ....rr.....`,
    },
    {
      id: 'tulip',
      grid: `
        ...p.p.p...
        ...ppppp...
        ...pp?pp...
        ...rrrrr...
        ....rrr....
        .g...g...g.
        .gg..g..gg.
        ..g?.g.?g..
        ...ggggg...
        ooooooooooo`,
    },
    {
      id: 'cherries',
      grid: `
        .@....ggg..
        .....gg?gg.
        ....g.g....
        ...g...g...
        ..g.....g..
        .rrr...ppp.
        rr?rr.pp?pp
        rrrrr.ppppp
        rrrrr.ppppp
        .rrr.@.ppp.`,
    },
    {
      id: 'balloon',
      grid: `
        ...rybyr...
        ..rrybyrr..
        .rryybyyrr.
        .r?yybyy?r.
        .rryybyyrr.
        ..rrybyrr..
        ...rybyr...
        ....v.v....>
        ....o?o....>
        ....ooo....>`,
    },
    {
      id: 'butterfly',
      grid: `
        ...y...y...
        vv..y.y..vv
        vbvv.o.vvbv
        vb?bvovb?bv
        vvbbvovbbvv
        .vvvvovvvv.
        ..pppoppp..
        .pp?pop?pp.
        .ppp.o.ppp.`,
    },
    {
      id: 'visitor',
      grid: `
        ...p...p...
        ....p.p....
        ..ggggggg..
        .gg?ggg?gg.
        .ggg.g.ggg.
        .bbbbXbbbb.
        .b.bb.bb.b.
        ...v...v...
        ..vv...vv..`,
    },
  ],
} as const;
