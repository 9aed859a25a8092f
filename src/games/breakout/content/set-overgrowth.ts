/** Vines grow back until every root is broken. */
export const OVERGROWTH = {
  id: 'overgrowth',
  world: 'jungle',
  levels: [
    {
      id: 'palmTree',
      grid: `
        ..www.www..
        .wwGGwGGww.
        ww..GqG..ww
        w..?oOo?..w
        .....O.....
        .....O.....
        ....OO.....
        ....O......
        .yyyy*yyyy.
        bbyyy?yyybb`,
    },
    {
      id: 'parrot',
      grid: `
        ...RRR.....
        ..YR?RR....
        ..Y.rrrr...
        ...rrryyb..
        ...rr*ybb..
        ....rrybb..
        wwqOOOOObww
        w.w...rB.w.
        w.....rB.w.
        .......B...`,
    },
    {
      id: 'monkey',
      grid: `
        ...OOOOO...
        ..OyyOyyO..
        OOOy?y?yOOO
        OpOyy*yyOpO
        .OOyyyyyOO.
        ...yrrry...
        ....yyy....
        .wwwwqwwww.
        .w..w.w..w.
        .w.......w.`,
    },
    {
      id: 'treeFrog',
      grid: `
        ..RR...RR..
        ..R?GGG?R..
        ..GgggggG..
        .Ggrr*rrgG.
        ..gyyyyyg..
        .Ggyy?yygG.
        oo.G...G.oo
        .wwwwqwwww.>
        ..ww...ww..>`,
    },
    {
      id: 'bananas',
      grid: `
        ....wwwqwww
        ...ww..O..w
        ......YOY..
        .....Yy.yY.
        O..YYyy.yY.
        .YYy?y..?Y.
        ..yyy..yyY.
        ......yyyY.
        ..OYYy*yY..
        ...YyyyY...`,
    },
    {
      id: 'flytrap',
      grid: `
        .GGG...GGG.
        .GrrP.PrrG.
        .Gr?...?rG.
        .GrrP.PrrG.
        ..Grr*rrG..
        ...GGGGG...
        ww...w...ww
        .www.w.www.
        ...wwqww...
        ..ooo.ooo..`,
    },
    {
      id: 'ziggurat',
      grid: `
        ....YkY....
        ...YY?YY...
        ..ww=o=ww..
        ..OO=*=OO..
        .wwO=o=Oww.
        .OqO=?=OqO.
        wwOO===OOww
        w.w.....w.w
        w.........w`,
    },
    {
      id: 'toucan',
      grid: `
        ..VVV......
        .VV?yOOOO..
        .VVyyoooRR.
        .VVyy......
        .Vv*y......
        .Vvvv......
        ..V?v......
        wwqOOOOOqww
        .wV.w..w.w.
        .wV....w...`,
    },
    {
      id: 'tiger',
      grid: `
        .OO.....OO.
        .OpOoVoOpO.
        .oooVVVooo.
        VVo?ooo?oVV
        .ooooooooo.
        VVoyy*yyoVV
        ..oyVyVyo..
        ...yyyyy...
        ...........
        .w.w.w.w.w.<
        .wwwwqwwww.<`,
    },
    {
      id: 'serpent',
      grid: `
        .yGGwGwGG..
        ........GG.
        ..GwGw?GG..
        .GG........
        ..GwGG.....
        ...ggggg...
        ...g*g*g...
        ....gXg....
        .....r.....
        ....r.r....`,
    },
  ],
} as const;
