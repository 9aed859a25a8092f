/** Locks stand like steel until every key is broken. */
export const LOCK_AND_KEY = {
  id: 'lockAndKey',
  world: 'castle',
  levels: [
    {
      id: 'padlock',
      grid: `
        ....BBB....
        ...BB.BB...
        ...B...B...
        .=========.
        .=YyyYyyY=.
        .=y?y*y?y=.
        .=OooOooO=.
        .=ooo?ooo=.
        .====k====.`,
    },
    {
      id: 'skeletonKey',
      grid: `
        vvvvv?vvvvv
        bb*bbbbb*bb
        ===========
        ...........
        .YYY.......
        Yy.yY......
        Y?k.Yyyyyyy
        Yy.yY..O.OO
        .YYY...O..O`,
    },
    {
      id: 'birdcage',
      grid: `
        .....O.....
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
    },
    {
      id: 'treasure',
      grid: `
        ..RRRRRRR..
        .RrrOrOrrR.
        ..y?ypy?y..
        .yyby*ygyy.
        .=========.
        .=yYy?yYy=.
        .=y*yYy*y=.
        .====k====.
        .RrrO.OrrR.
        .RR.....RR.`,
    },
    {
      id: 'twoTowers',
      grid: `
        .y.......y.
        R.R.....B.B
        RRR.PPP.BBB
        r?r.p?p.b?b
        rrr=p*p=bbb
        rkr=ppp=bkb
        rrr=====bbb
        r*r.....b*b
        rrr.....bbb
        RRR.....BBB`,
    },
    {
      id: 'dam',
      grid: `
        bbbbbbbbbbb!
        bb?bb*bb?bb
        BbBbBbBbBbB
        vv*vvvvv*vv
        #=========#
        ...........
        gk...?...kg
        ggg.....ggg`,
    },
    {
      id: 'owl',
      grid: `
        .O.......O.
        .OOoooooOO.
        .===ooo===.
        .=?=o*o=?=.
        .===oYo===.
        Vooo.y.oooV
        VVoyyyyyoVV
        .Voy*k*yoV.
        ..ooyyyoo..
        ...Y...Y...`,
    },
    {
      id: 'submarine',
      grid: `
        .....VV...b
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
    },
    {
      id: 'innerKeep',
      grid: `
        ppppp?ppppp
        p=========p
        v=rr*r*rr=v
        v=o=====o=v
        b=o=?Y?=o=b
        b=y=====y=b
        k=yyyyyyy=k
        B=========B`,
    },
    {
      id: 'vault',
      grid: `
        ..VVVVVVV..
        .v#=====#v.
        .v=yY?Yy=v.
        .?=y*X*y=?.
        .v=ooooo=v.
        .v#=====#v.
        .bkb...bkb.
        .BbB...BbB.`,
    },
  ],
} as const;
