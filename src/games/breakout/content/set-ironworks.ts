/** Steel never breaks: go round it, or use it to keep the ball above the wall. */
export const IRONWORKS = {
  id: 'ironworks',
  startDifficulty: 0.59,
  levels: [
    {
      id: 'temple',
      grid: `
        ....yyy....
        ..yyy?yyy..
        OOOOOOOOOOO
        .#bb#.#bb#.
        .#b?#.#?b#.
        .#bb#.#bb#.
        .#bb#.#bb#.
        vvvvvvvvvvv`,
    },
    {
      id: 'umbrella',
      grid: `
        ....ppp....
        ..ppvpvpp..
        .ppvv?vvpp.
        pp?vv*vv?pp
        PPVVVPVVVPP
        .....#.....
        .b...#...b.
        b..b.#..b..
        ...#.#....b
        .b.###..b..`,
    },
    {
      id: 'robot',
      grid: `
        .....*.....
        .....#.....
        ..BBBBBBB..
        ..bbbbbbb..
        #bb?bbb?bb#
        #bbbbrbbbb#
        ..bbbbbbb..
        ..bYyYyYb..
        ..bbbbbbb..
        ....#.#....`,
    },
    {
      id: 'pinball',
      grid: `
        rrrr?r?rrrr
        oOoo*o*ooOo
        yyyyyyyyyyy
        ...........
        .#...#...#.
        .g..g?g..g.
        ...#.g.#...
        b..b...b..b
        bb.......bb
        .##.....##.`,
    },
    {
      id: 'teacup',
      grid: `
        ...v..v....
        ..v..v.....
        ...v..v....
        .OOOOOOO...
        .p?ppp?p###
        .ppp*ppp..#
        .ppppppp###
        ..ppppp....
        ...ppp.....
        #bbb?bbb#..`,
    },
    {
      id: 'hourglass',
      grid: `
        .OOOOOOOOO.
        .#yyy?yyy#.
        ..#yyyyy#..
        b..#y*y#..b
        bb..yyy..bb
        b?b..y..b?b
        bb..yyy..bb
        b..yy*yy..b
        ..yyyyyyy..
        .OOO...OOO.`,
    },
    {
      id: 'anchor',
      grid: `
        ....YYY....
        ....Y?Y....
        ....YYY....
        ..bbb#bbb..
        ....b#b....
        v...b#b...v
        vv..b#b..vv
        v?..b#b..?v
        .vvvb*bvvv.
        ..VVVVVVV..`,
    },
    {
      id: 'skull',
      grid: `
        ..YYYYYYY..
        .yyyy?yyyy.
        .yyyyyyyyy.
        .y..yyy..y.
        .y.*yyy*.y.
        .yyyy.yyyy.
        ..y?yyy?y..
        ...yyyyy...
        ...#o#o#...
        ...ooooo...`,
    },
    {
      id: 'locomotive',
      grid: `
        ......v.vv.
        ........v..
        RRRR....#..
        r.?r..y.#..
        r..rGGGGGG.
        rrrrg*gg?gy
        rr?rgggggg.
        OOOOOOOOOOO
        .##..#..#.o
        .##..#..#..`,
    },
    {
      id: 'backDoor',
      grid: `
        .ppppppppp.
        .#rr*r*rr#.
        .#oO?O?Oo#.
        .#yyyyyyy#.
        .#ggg*ggg#.
        .#bbbbbbb#.
        .####v####.
        ...........
        ?.........?`,
    },
  ],
} as const;
