/** The sun's bricks and the moon's take turns, so these pictures move. */
export const DAY_AND_NIGHT = [
  // Eclipse
  `..s.....mm.
   s.s.s..mm..
   .sss..mm..y
   ss?ss.m?...
   .sss..mm.y.
   s.s.s..mm..
   ..s.....mm.
   ...........
   bbBbb*bbBbb
   .ggggggggg.`,
  // Seagull
  `s.........s
   ss.......ss
   .sss.B.sss.
   ..ssb?bss..
   ...bb*bb...
   ..mmbbbmm..
   .mmm.O.mmm.
   mm.......mm
   ...........
   Bb?bBbBb?bB`,
  // Lighthouse
  `.....R.....
   ss..RRR..mm
   ssss#?#mmmm
   ss..YYY..mm
   ....rrr....
   ....y*y....
   ...rrrrr...
   ...yy?yy...
   b..RRRRR..b
   bb#VV.VV#bb`,
  // Ghost
  `...BBBBB...
   ..BbbbbbB..
   s.b#b?b#b.m
   s.bbbbbbb.m
   ssbbb*bbbmm
   mmb?bbb?bss
   m.bbbbbbb.s
   ..bbbbbbb..
   ..smsmsms..
   ..s.m.s.m..`,
  // Windmill
  `.mm..s..mm.
   ..mm.s.mm..
   ...mmsmm...
   .ssss#ssss.
   ...mmsmm...
   ..mmrsrmm..
   .mmRrsrRmm.
   ...R?r?R...
   ...Rr*rR...
   ggGGg.gGGgg`,
  // Black Cat
  `.V...V.....
   .VV.VV..s.m
   .vvvvv..s.m
   .v?v?v..s.m
   .vvpvv..s.m
   ..RkR...smm
   .vvvvv..sm.
   .v=*=vvvv..
   .v===vvv...
   .VV.VVV....`,
  // Jellyfish
  `...PPPPP...
   ..PpppppP..
   .Ppp?*?ppP.
   .ppppppppp.
   .#bb#b#bb#.
   .s.s.s.s.s.
   .ms.m?m.sm.
   .m.ms.sm.m.
   .sm.s.s.ms.
   .s.s...s.s.`,
  // Campfire
  `y...s.m...y
   ...ss.mm...
   ..ssmrsmm..
   ..smrrrsm..
   .ssrr?rrmm.
   .smro*orsm.
   ..rooyoor..
   .OOO?y?OOO.
   ...OOOOO...
   #OO.....OO#`,
  // Skyline
  `y...B....y.
   ....B..VVV.
   RRR.BB.msm.
   sms.sm.v?v.
   r?r.ms.sms.
   msm.b*.v*vG
   r*rGsmGmsmg
   smsgb?gvvvg
   ===k===k===
   .#...#...#.`,
  // Mothership
  `....BBB....
   ...Bb?bB...
   ..=======..
   .VVVV*VVVV.
   Vsmsm?msmsV
   k*vvvvvvv*k
   .##pp*pp##.
   ....s?s....
   ...mmmmm...
   ..sssssss..`,
];
