/** Gravity wells bend every shot that passes near them. */
export const GRAVITY = {
  id: 'gravity',
  world: 'orbit',
  levels: [
    {
      id: 'ringedPlanet',
      grid: `
        ....OOO....
        ...Oo?oO.BB
        ..Ooooo*BB.
        ..oyyyBBo..
        ..o?BBooo..
        .BBB*oooO..
        BB.OooooO..
        ....OOO....
        ...........
        ..%.....%..`,
    },
    {
      id: 'comet',
      grid: `
        .........bb
        ......b.bb.
        .....bbbb.v
        ..YYYb?bvv.
        .Yy?yYbvv..
        .Yy*yYvv...
        .Yyy?Y.....
        ..YYY...%..
        ...........
        ...%.......`,
    },
    {
      id: 'astronaut',
      grid: `
        ...BBBBB...
        ..BbbbbbB..
        .%BOo?oOB%.
        ..BOoooOB..
        ...BBBBB...
        .bbbr*gbbb.
        .b.bb?bb.b.
        .Y.bbbbb.Y.
        ...bb.bb...
        ...VV.VV...`,
    },
    {
      id: 'satellite',
      grid: `
        .....R.....
        BBB..y..BBB
        bvb.YYY.bvb
        v?v#y*y#v?v
        bvb.y?y.bvb
        BBB.YYY.BBB
        .....o.....
        ...OOOOO...
        ..o.....o..
        ....%......>`,
    },
    {
      id: 'crescent',
      grid: `
        ...YYYY..b.
        ..Yyy?..b*b
        .Yyyy....b.
        .Yy*...%...
        .Yyy......p
        .Yy?y....p?
        ..Yyyy..Y.p
        ...YYYYY...
        ...........
        .@.......@.`,
    },
    {
      id: 'telescope',
      grid: `
        .y......BB.
        y?y...BBbbB
        .y..VVbb?bB
        ..PPvv*bBB.
        .Ppp?vVV...
        ..PP.#.....
        ....OOO..%.
        ...O.O.O...
        .%o..o..o..
        .o...o...o.`,
    },
    {
      id: 'moonRover',
      grid: `
        B.B....PPP.
        .B?....Pp?.
        ..#....#...
        .YYYYYYYYY.
        .Yy*y?y*yY.
        ..o.....o..
        .VVV...VVV.
        .V+V...V+V.
        .vvv...vvv.
        .....%.....`,
    },
    {
      id: 'galaxy',
      grid: `
        ....VVVVV..
        ..VVv....v.
        .Vv..bbB...
        .V?.y*ybB..
        .Vv.y%y.bB.
        ..Vvy*y.?B.
        ...Vvv..bB.
        .b....bBB..
        ..BBBBB....
        ...........
        ..smsmsms..<`,
    },
    {
      id: 'blackHole',
      grid: `
        @..RRRRR..@
        ..Roo?ooR..
        .Royy*yyoR.
        .Roy...yoR.
        OO?y.%.y?OO
        .Roy...yoR.
        .Royy*yyoR.
        ..RoooooR..
        ...rrrrr...
        ..%.....%..`,
    },
    {
      id: 'starEater',
      grid: `
        .V.......V.
        .VV.PPP.VV.
        ..VVp?pVV..
        .VvXv*vXvV.
        .Vvv?v?vvV.
        ..vY.X.Yv..
        ..V.....V..
        ..%.....%..
        ...........
        ...smsms...<`,
    },
  ],
} as const;
