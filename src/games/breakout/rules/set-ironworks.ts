/** Steel never breaks: go round it, or use it to keep the ball upstairs. */
export const IRONWORKS = [
  // Temple
  `....yyy....
   ..yyy?yyy..
   OOOOOOOOOOO
   .#bb#.#bb#.
   .#b?#.#?b#.
   .#bb#.#bb#.
   .#bb#.#bb#.
   vvvvvvvvvvv`,
  // Umbrella
  `....ppp....
   ..ppvpvpp..
   .ppvv?vvpp.
   pp?vv*vv?pp
   PPVVVPVVVPP
   .....#.....
   .b...#...b.
   b..b.#..b..
   ...#.#....b
   .b.###..b..`,
  // Robot
  `.....*.....
   .....#.....
   ..BBBBBBB..
   ..bbbbbbb..
   #bb?bbb?bb#
   #bbbbrbbbb#
   ..bbbbbbb..
   ..bYyYyYb..
   ..bbbbbbb..
   ....#.#....`,
  // Pinball
  `rrrr?r?rrrr
   oOoo*o*ooOo
   yyyyyyyyyyy
   ...........
   .#...#...#.
   .g..g?g..g.
   ...#.g.#...
   b..b...b..b
   bb.......bb
   .##.....##.`,
  // Teacup
  `...v..v....
   ..v..v.....
   ...v..v....
   .OOOOOOO...
   .p?ppp?p###
   .ppp*ppp..#
   .ppppppp###
   ..ppppp....
   ...ppp.....
   #bbb?bbb#..`,
  // Hourglass
  `.OOOOOOOOO.
   .#yyy?yyy#.
   ..#yyyyy#..
   b..#y*y#..b
   bb..yyy..bb
   b?b..y..b?b
   bb..yyy..bb
   b..yy*yy..b
   ..yyyyyyy..
   .OOO...OOO.`,
  // Anchor
  `....YYY....
   ....Y?Y....
   ....YYY....
   ..bbb#bbb..
   ....b#b....
   v...b#b...v
   vv..b#b..vv
   v?..b#b..?v
   .vvvb*bvvv.
   ..VVVVVVV..`,
  // Skull
  `..YYYYYYY..
   .yyyy?yyyy.
   .yyyyyyyyy.
   .y..yyy..y.
   .y.*yyy*.y.
   .yyyy.yyyy.
   ..y?yyy?y..
   ...yyyyy...
   ...#o#o#...
   ...ooooo...`,
  // Locomotive
  `......v.vv.
   ........v..
   RRRR....#..
   r.?r..y.#..
   r..rGGGGGG.
   rrrrg*gg?gy
   rr?rgggggg.
   OOOOOOOOOOO
   .##..#..#.o
   .##..#..#..`,
  // Back Door
  `.ppppppppp.
   .#rr*r*rr#.
   .#oO?O?Oo#.
   .#yyyyyyy#.
   .#ggg*ggg#.
   .#bbbbbbb#.
   .####v####.
   ...........
   ?.........?`,
];
