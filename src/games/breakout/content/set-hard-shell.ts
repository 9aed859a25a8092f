/** Armour takes two hits: find the soft way in. */
export const HARD_SHELL = {
  id: 'hardShell',
  world: 'shore',
  levels: [
    {
      id: 'acorn',
      grid: `
        ......g....
        .....g.....
        ...OOOOO...
        ..OOOOOOO..
        ..yyyyyyy..
        ..yy?y?yy..
        ..yyyyyyy..
        ...yyyyy...
        ....yyy....
        .....y.....`,
    },
    {
      id: 'turtle',
      grid: `
        ...........
        ...GGG.....
        ..GgggG....
        .Ggg?ggG.yy
        .Gg?g?gGy?y
        yGGGGGGGyy.
        .yyyyyyy...
        .yy...yy...`,
    },
    {
      id: 'toadstool',
      grid: `
        ...RRRRR...
        ..RryrrrR..
        .Rrrrr?yrR.
        Rry?rrrrrrR
        Rrrrrryrr?R
        ....yyy....
        ....yyy....
        .g..yyy..g.
        ggg.yyy.ggg`,
    },
    {
      id: 'snail',
      grid: `
        ........g.g
        ..VVVV..g.g
        .Vyyyyv.ggg
        vyyvvyyvg?g
        vy?vyvyv.g.
        vyyyyv?v.g.
        .vVVVyv.gg.
        ..ggggggg..
        www?wwwwq..`,
    },
    {
      id: 'shield',
      grid: `
        .B...B...B.
        .BBbbybbBB.
        .bb?byb?bb.
        .yyyyYyyyy.
        .bbbbybbbb.
        ..Bb?y?bB..
        ...bbybb...
        ....ByB....
        .....y.....`,
    },
    {
      id: 'crab',
      grid: `
        .R.R...R.R.
        .RRR...RRR.
        ..r.y.y.r..
        ..r.r.r.r..
        ..RRRRRRR..
        rrroo?oorrr
        ..r?ooo?r..
        .rrrrrrrrr.
        .r.r...r.r.>`,
    },
    {
      id: 'pineapple',
      grid: `
        ...g.g.g...
        ....ggg....
        ..ggg?ggg..
        ....OyO....
        .+.OyOyO.+.
        ..OyO?OyO..
        ..yOyOyOy..
        ..Oy?y?yO..
        +..OyOyO..+
        ....OyO....`,
    },
    {
      id: 'crown',
      grid: `
        p....b....p
        Y...YYY...Y
        YY..yyy..YY
        yyy.yyy.yyy
        yyyyyyyyyyy
        yy?yyByy?yy
        ooooo?ooooo
        .OOO.O.OOO.`,
    },
    {
      id: 'pearl',
      grid: `
        ....VvV....
        ..VvbvbvV..
        .VbvbvbvbV.
        .vbvb.bvbv.
        ..v..?..v..
        .%..?Y?..%.
        .p...?...p.
        .Ppp...ppP.
        ..PpppppP..
        ....ppp....`,
    },
    {
      id: 'castle',
      grid: `
        .p.......p.
        .b...r...b.
        .BB..b..BB.
        .BB.B.B.BB.
        .b?.BBB.?b.
        .bbbb?bbbb.
        .bvbbXbbvb.
        .bbbOOObbb.
        .bbbo.obbb.`,
    },
  ],
} as const;
