/** Explosives take their neighbours with them, and set each other off. */
export const FIREWORKS = {
  id: 'fireworks',
  world: 'city',
  levels: [
    {
      id: 'fuse',
      grid: `
        vvvvvvvvvvv
        v*********v
        bbbbbbbbb*b
        b?b*******b
        ggg*gggg?gg
        g?g.ggggggg
        yyy*yyyyyyy
        ...*.......`,
    },
    {
      id: 'bomb',
      grid: `
        .......o.y.
        ......o.*..
        .....o...y.
        ...VVVV....
        ..VvbvvV...
        .Vvb**vvV..
        .Vv?**?vV..
        .VvvvvvvV..
        ..VvvvvV...
        ...VVVV....`,
    },
    {
      id: 'rocket',
      grid: `
        .....R.....
        y...RRR...y
        ...bbbbb...
        ...bB?Bb.y.
        .y.bbbbb...
        ...bb*bb...
        ..Vbb?bbV..
        .VVbbbbbVV.
        .V..o*o..V.
        ....y*y....
        .....y.....`,
    },
    {
      id: 'starburst',
      grid: `
        y....p....y!
        .O..pPp..O.
        .or.v*v.ro.
        ..rvvVvvr..
        bbB*?V?*Bbb
        ..rvvVvvr..
        .or.v*v.ro.
        .O..pPp..O.
        y....p....y`,
    },
    {
      id: 'volcano',
      grid: `
        ..o..y..o..
        y..r.?.r..y
        ....r*r....
        ....V*V....
        ...VvrvV...
        ...Vv*vV...
        ..Vvv*vvV..
        .Vv?vrv?vV.
        Vvvv*r*vvvV
        ggggg.ggggg`,
    },
    {
      id: 'birthday',
      grid: `
        ..*..*..*..
        ..b..g..b..
        ..b..g..b..
        .PPPPPPPPP.
        .pypypypyp.
        .y?yy*yy?y.
        PPPPPPPPPPP
        opopopopopo
        o*ooo?ooo*o`,
    },
    {
      id: 'dominoes',
      grid: `
        BBB.GGG.YYY
        *bb.g*g.yy*
        b?b.ggg.y?y
        bb*.g*g.*yy
        ...........
        sss.mmm.sss
        v*v.*p*.r*r
        vvv.p?p.rrr
        v*v.*p*.r*r`,
    },
    {
      id: 'lightning',
      grid: `
        ...bb.bbb..
        .bbBbbbbBb.
        bb?bb*bb?bb
        .BBBByYBBB.
        ....y*.....
        ...yy......
        ...y*yyy...
        ......y*...
        .....yy....
        .....y.....`,
    },
    {
      id: 'dragon',
      grid: `
        ......G.G..
        .V....GGGG.
        VvV...g?ggg
        VvvV..gg...
        VvvvV.ggg*o
        .Vv?vggy.o*
        ..vgg*gy..y
        G.ggg?gy...
        .GGgggg....
        ...G..G....`,
    },
    {
      id: 'finale',
      grid: `
        ..pp...bb..
        .pPPp.bBBb.
        .pX?p.b?Xb.
        .pP*p.b*Bb.
        ..pp...bb..
        ....yyy....
        .v.yOOOy.v.
        .v.y*?*y.v.
        ....yyy....`,
    },
  ],
} as const;
