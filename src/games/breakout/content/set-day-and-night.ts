/** The sun's bricks and the moon's take turns, so these pictures move. */
export const DAY_AND_NIGHT = {
  id: 'dayAndNight',
  world: 'desert',
  levels: [
    {
      id: 'eclipse',
      grid: `
        ..s..s..s..
        ...sYYYs...
        .s.YmmmY.s.
        ..Ymm?mmY..
        ssYm?*?mYss
        ..YmmmmmY..
        .s.YmmmY.s.
        ...sYYYs...
        ..s..s..s..`,
    },
    {
      id: 'seagull',
      grid: `
        s.........s
        ss.......ss
        .sss.B.sss.
        ..ssb?bss..
        ...bb*bb...
        ..mmbbbmm..
        .mmm.O.mmm.
        mm.......mm
        ...........
        Bb?bBbBb?bB`,
    },
    {
      id: 'lighthouse',
      grid: `
        .....R.....
        ss..RRR..mm
        ssss#?#mmmm
        ss..YYY..mm
        ....rrr....
        ....y*y....
        ...rrrrr...
        ...yy?yy...
        b..RRRRR..b
        bb#VV.VV#bb`,
    },
    {
      id: 'ghost',
      grid: `
        ...BBBBB...
        ..BbbbbbB..
        s.b#b?b#b.m
        s.bbbbbbb.m
        ssbbb*bbbmm
        mmb?bbb?bss
        m.bbbbbbb.s
        ..bbbbbbb..
        ..smsmsms..
        ..s.m.s.m..`,
    },
    {
      id: 'windmill',
      grid: `
        .mm..s..mm.
        ..mm.s.mm..
        ...mmsmm...
        .ssss#ssss.
        ...mmsmm...
        ..mmrsrmm..
        .mmRrsrRmm.
        ...R?r?R...
        ...Rr*rR...
        ggGGg.gGGgg`,
    },
    {
      id: 'nightCat',
      grid: `
        ..V...V....
        ..VV.VV....
        ..vvvvv....
        ..v?v?v....
        s.vvpvv...m
        s..RkR....m
        s.vvvvv...m
        ssVv*vVmmmm
        ..Vv?vV....
        ..VvvvV....
        ..==.==....`,
    },
    {
      id: 'jellyfish',
      grid: `
        ...PPPPP...
        ..PpppppP..
        .Ppp?*?ppP.
        .ppppppppp.
        .#bb#b#bb#.
        .s.s.s.s.s.
        .ms.m?m.sm.
        .m.ms.sm.m.
        .sm.s.s.ms.
        .s.s...s.s.`,
    },
    {
      id: 'campfire',
      grid: `
        ....s.m....
        ...ss.mm...
        ...ssrmm...
        ..ssrrrmm..
        ..sro?orm..
        .ssro*ormm.
        ..royyyor..
        ..ro?y?or..
        .VVV...VVV.
        ...VVVVV...
        #VV.....VV#`,
    },
    {
      id: 'skyline',
      grid: `
        .....Y.....
        .....B.....
        PPP.BBB....
        sms.bsb.GGG
        p?p.bmb.msm
        msm.b?b.g?g
        p*p.bsb.sms
        sms.b*b.g*g
        ==k=====k==
        .VV..V..VV.`,
    },
    {
      id: 'mothership',
      grid: `
        ....BBB....
        ...Bb?bB...
        ..VVV*VVV..
        .VsmsXsmsV.
        .*vvv?vvv*.
        ..##p.p##..
        ....sss....
        ...mmmmm...
        ..sssssss..`,
    },
  ],
} as const;
