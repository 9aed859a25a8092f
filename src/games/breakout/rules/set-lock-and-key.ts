/** Locks stand like steel until every key is broken. */
export const LOCK_AND_KEY = [
  // Padlock
  `....BBB....
   ...BB.BB...
   ...B...B...
   .=========.
   .=YyyYyyY=.
   .=y?y*y?y=.
   .=OooOooO=.
   .=ooo?ooo=.
   .====k====.`,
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
  `.....O.....
   ...OOOOO...
   .OOo...oOO.
   .=.......=.
   .=....bb.=.
   .=b..bb?y=.
   .=bbb*bb.=.
   .=.b?bb..=.
   .=...y...=.
   .OOOOkOOOO.
   ..ooooooo..`,
  // Treasure
  `..RRRRRRR..
   .RrrOrOrrR.
   ..y?ypy?y..
   .yyby*ygyy.
   .=========.
   .=yYy?yYy=.
   .=y*yYy*y=.
   .====k====.
   .RrrO.OrrR.
   .RR.....RR.`,
  // Two Towers
  `.y.......y.
   R.R.....B.B
   RRR.PPP.BBB
   r?r.p?p.b?b
   rrr=p*p=bbb
   rkr=ppp=bkb
   rrr=====bbb
   r*r.....b*b
   rrr.....bbb
   RRR.....BBB`,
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
  `.....VV...b
   .....V...b.
   ....YkY....
   ....YYY...b
   R.YYYYYYYY.
   Ryy?y?y?yyY
   ROoo*ooo*oO
   R.========.
   ...........
   g.g.....g.g
   gkg.....ggg`,
  // Inner Keep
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
