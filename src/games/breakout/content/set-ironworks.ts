/** Steel never breaks: go round it, or use it to keep the ball above the wall. */
export const IRONWORKS = {
  id: 'ironworks',
  world: 'furnace',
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
        yyyyy=yyyyy
        ....=*=....
        .+...=...+.
        .g..g?g..g.
        ...+.k.+...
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
        ......v.vv.<
        ........v..<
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
        .#.......#.
        .#ppp?ppp#.
        ..rr*r*rr..
        ..#o?X?o#..
        ..#yyyyy#..
        ..#gg*gg#..
        ..###v###..
        ...........
        ..?.....?..`,
    },
  ],
} as const;
