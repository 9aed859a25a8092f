/** Rows slide from side to side: lead the shot, or wait for the gap. */
export const SKY_LANES = {
  id: 'skyLanes',
  world: 'clouds',
  levels: [
    {
      id: 'kite',
      grid: `
        .....r.....
        ....rry....
        ...rr?yy...
        ..rrrryyy..
        ..bbbbggg..
        ...bb?gg...
        ....bbg....
        .....V.....
        ....pVp....>
        .....V.....>
        ....pVp....>`,
    },
    {
      id: 'airship',
      grid: `
        ...PPPPP..V
        .PPpppppPVV
        Ppp?p*p?pPV
        .PPpppppPVV
        ...PPPPP..V
        ....#.#....
        ...oo?oo...
        ...........
        .bbb..bbb..>
        bbbbb.bbbb.>`,
    },
    {
      id: 'biplane',
      grid: `
        ...RRRRRR..
        R...o..o..B
        RR..o.?o..B
        YyyyyyyyyO#
        ..yy?y*yyOB
        ...RRRRRR.B
        .......#...
        ...........
        ..bbb......<
        .bb?bb.....<
        bbbbbbb....<`,
    },
    {
      id: 'rainCloud',
      grid: `
        ....BBB....
        ..BBbbbB...
        .Bbb?bbbBB.
        Bbbbb*bb?bB
        .VVVVVVVVV.
        ...........
        .b.b.b.b...>
        ..b.b.b.b..<
        .b.b.b.b...>
        ..b.b.b.b..<`,
    },
    {
      id: 'swallows',
      grid: `
        VV...VV....>
        .VvvvV.....>
        ..v?v......>
        ...o.......>
        ....BB...BB<
        .....BbbbB.<
        ......b?b..<
        .......o...<
        .PP...PP...>
        ..Pp*pP....>
        ....o......>`,
    },
    {
      id: 'parachute',
      grid: `
        ...RyRyR...
        ..RryryrR..
        .Rr?y*y?rR.
        .RryryryrR.
        .b...b...b.
        ..b..b..b..
        ...b.b.b...
        ....OOO....>
        ....O?O....>
        ....OOO....>`,
    },
    {
      id: 'skyIsland',
      grid: `
        ...ggg.....
        ..gg?gg..R.
        ..ggggg.RRR
        ....O...y?y
        GGGGGGGGGGG
        .ooo*ooooo.
        ..oooo*oo..
        ....ooo....
        ...........
        ..###......>`,
    },
    {
      id: 'helicopter',
      grid: `
        .BBBBBBB...>
        ....#......
        ...rrrr...Y
        ..bbr?rr..Y
        .bbbr*rrRRR
        .RRRRRRR...
        ...o..o....
        .OOOOOOO...
        ...........
        ...bb?bb...<`,
    },
    {
      id: 'tornado',
      grid: `
        .VVVVVVVVV.>
        Vvvv?vvvV..>
        .BBBBBBB...<
        ..bb*b*b...<
        ....VVVVV..>
        .....v?vv..>
        .....BBB...<
        ....bb.....<
        ...vv....R.
        ...v....RRR
        .oo#oo..y?y`,
    },
    {
      id: 'thunderbird',
      grid: `
        ....BBB....
        .V..B?YY.V.
        .VV..b..VV.
        .VVVvOvVVV.
        .bVVvvvVVb.
        ..bbvXvbb..
        ....Y.Y....
        ...Y...Y...
        ...........
        ...BB#BB...<`,
    },
  ],
} as const;
