/** Locks stand like steel until every key is broken. */
export const LOCK_AND_KEY = [
  // Padlock
  `....BBB....
   ...B...B...
   ...B...B...
   ..=======..
   ..=yy?yy=..
   ..=y*y*y=..
   ..=oo?oo=..
   ..=ooooo=..
   ..===k===..`,
  // Skeleton Key
  `vvvvv?vvvvv
   bb*bbbbb*bb
   ===========
   ...........
   .YYY.......
   Yy.yY......
   Y?k.Yyyyyyy
   Yy.yY..O.OO
   .YYY...O..O`,
  // Birdcage
  `.....k.....
   ...=====...
   ..=.....=..
   .=...yy..=.
   v=..yy?o.=v
   v=byyyy..=v
   ?=.bby*..=?
   v=...o...=v
   V=OOOOOOO=V
   v=========v`,
  // Treasure
  `..OOOOOOO..
   .OoooooooO.
   .=========.
   .=ypy?yby=.
   .=y*yyy*y=.
   .=gyy?yyp=.
   .====k====.
   .OoooooooO.
   .OO.....OO.`,
  // Two Towers
  `r.r.....b.b
   RRR.....BBB
   r?r.ppp.b?b
   r*r=p?p=b*b
   rrr=ppp=bbb
   rrr=====bbb
   RkR.....BkB
   rrr.....bbb`,
  // Dam
  `bbbbbbbbbbb
   bb?bb*bb?bb
   BbBbBbBbBbB
   vv*vvvvv*vv
   #=========#
   #.........#
   gk...?...kg
   ggg.....ggg`,
  // Owl
  `.O.......O.
   .OOoooooOO.
   .===ooo===.
   .=?=o*o=?=.
   .===oYo===.
   Vooo.y.oooV
   VVoyyyyyoVV
   .Voy*k*yoV.
   ..ooyyyoo..
   ...Y...Y...`,
  // Submarine
  `.....##....
   .....#..b..
   ....YkY..b.
   ...YYYYY...
   R.yyyyyyyy.
   Ry===y===yy
   Ry=?=*=?=yy
   R.===y===y.
   ...yyyyy...
   g.g.....g.g`,
  // Labyrinth
  `ppppp?ppppp
   p=========p
   v=rr*r*rr=v
   v=o=====o=v
   b=o=?Y?=o=b
   b=y=====y=b
   k=yyyyyyy=k
   B=========B`,
  // Vault
  `VVVVVkVVVVV
   v#=======#v
   v=yYy?yYy=v
   v=y*YyY*y=v
   ?=yYy*yYy=?
   v=ooooooo=v
   v#=======#v
   bkb.....bkb
   BBB.#.#.BBB`,
];
