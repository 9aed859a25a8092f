/** Armour takes two hits: find the soft way in. */
export const HARD_SHELL = [
  // Acorn
  `......g....
   .....g.....
   ...OOOOO...
   ..OOOOOOO..
   ..yyyyyyy..
   ..yy?y?yy..
   ..yyyyyyy..
   ...yyyyy...
   ....yyy....
   .....y.....`,
  // Turtle
  `...........
   ...GGG.....
   ..GgggG....
   .Ggg?ggG.yy
   .Gg?g?gGy?y
   yGGGGGGGyy.
   .yyyyyyy...
   .yy...yy...`,
  // Toadstool
  `...RRRRR...
   ..RryrrrR..
   .Rrrrr?yrR.
   Rry?rrrrrrR
   Rrrrrryrr?R
   ....yyy....
   ....yyy....
   .g..yyy..g.
   ggg.yyy.ggg`,
  // Snail
  `........g.g
   ..VVVV..g.g
   .Vyyyyv.ggg
   vyyvvyyvg?g
   vy?vyvyv.g.
   vyyyyv?v.g.
   .vVVVyv.gg.
   ..ggggggg..
   ggg?gggg...`,
  // Shield
  `.B...B...B.
   .BBbbybbBB.
   .bb?byb?bb.
   .yyyyYyyyy.
   .bbbbybbbb.
   ..Bb?y?bB..
   ...bbybb...
   ....ByB....
   .....y.....`,
  // Crab
  `.R.R...R.R.
   .RRR...RRR.
   ..r.y.y.r..
   ..r.r.r.r..
   ..RRRRRRR..
   rrroo?oorrr
   ..r?ooo?r..
   .rrrrrrrrr.
   r..r...r..r`,
  // Pineapple
  `...g.g.g...
   ....ggg....
   ..ggg?ggg..
   ....OyO....
   ...OyOyO...
   ..OyO?OyO..
   ..yOyOyOy..
   ..Oy?y?yO..
   ...OyOyO...
   ....OyO....`,
  // Crown
  `p....b....p
   Y...YYY...Y
   YY..yyy..YY
   yyy.yyy.yyy
   yyyyyyyyyyy
   yy?yyByy?yy
   ooooo?ooooo
   .OOO.O.OOO.`,
  // Pearl
  `....VvV....
   ..VvbvbvV..
   .VbvbvbvbV.
   .vbvb.bvbv.
   ..v..?..v..
   ....?Y?....
   .p...?...p.
   .Ppp...ppP.
   ..PpppppP..
   ....ppp....`,
  // Castle
  `.p.......p.
   .b...r...b.
   B.B..b..B.B
   BBB.B.B.BBB
   b?b.BBB.b?b
   bbbbb?bbbbb
   bvbbbbbbbvb
   bbbbOOObbbb
   bbbbo.obbbb
   gggg...gggg`,
];
