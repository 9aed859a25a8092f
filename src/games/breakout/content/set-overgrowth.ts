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
        .OOoooooOO.
        .Oy?yoy?yO.
        ..oyyyyyo..
        ..oyy*yyo..
        ...yrrry...
        ....ooo....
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
        ..wwwqwww..
        .ww..O..ww.
        w...YYY...w
        ...Yy.yY...
        ..Yy?.?yY..
        ..Yy.Y.yY..
        ..yy.*.yy..
        ..yy.y.yy..
        ...y.y.y...
        ...o.o.o...`,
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
        .OoOVOVOoO.
        ..ooVoVoo..
        .Vo?ooo?oV.
        .ooo*p*ooo.
        .VoyyyyyoV.
        ..oyyVyyo..
        .w.w.w.w.w.<
        .wwwwqwwww.<`,
    },
    {
      id: 'serpent',
      grid: `
        ...GGGGG...
        ..GGg.gGG..
        ..Gg...?G..
        ...wwwww...
        ..GGYGYGG..
        ..Gg*g*gG..
        ...ggXgg...
        ...w...w...
        ...wwrww...`,
    },
  ],
} as const;
