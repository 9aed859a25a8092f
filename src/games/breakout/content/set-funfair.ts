/** Bumpers kick the ball away, and each kick adds to the combo. */
export const FUNFAIR = {
  id: 'funfair',
  world: 'funfair',
  levels: [
    {
      id: 'bigTop',
      grid: `
        .....Y.....
        ....RyR....
        ..RRy?yRR..
        RRryyryyrRR
        VVVVVVVVVVV
        .ry?y*y?yr.
        .ryr...ryr.
        .ryr...ryr.
        ...........
        ..+.....+..`,
    },
    {
      id: 'ferrisWheel',
      grid: `
        ....PPP....
        .BB.v?v.GG.
        .bb..v..gg.
        ...v.v.v...
        YY?vv+vv?OO
        ...v.v.v...
        .RR.v*v.BB.
        .rr.V.V.bb.
        ...V...V...
        .+VV...VV+.`,
    },
    {
      id: 'iceCream',
      grid: `
        .....+.....
        ....PPP....
        ...Pp?pP...
        ..GGpppBB..
        ..Gg?*?bB..
        ..OOOOOOO..
        ...oyoyo...
        +..yoyoy..+
        ....oyo....
        .....o.....`,
    },
    {
      id: 'clown',
      grid: `
        .....Y.....
        ....VVV....
        .RRVVVVVRR.
        RRyyyyyyyRR
        .Ry?y*y?yR.
        ..yyy+yyy..
        ..ypyyypy..
        ...ypppy...
        ..BB.?.BB..
        ..bbb.bbb..`,
    },
    {
      id: 'carousel',
      grid: `
        .....P.....
        ...PPyPP...
        .PPy?P?yPP.
        YYYYY*YYYYY
        .o..o.o..o.
        .+..o.o..+.
        ..bbB.ggG..>
        ..b.b.g.g..>
        .VVVV?VVVV.`,
    },
    {
      id: 'dodgem',
      grid: `
        .......*...
        .......#...
        ...yy..#...
        ...y?..#...
        .RRrrRRRR..
        RrrrrrrrrR.
        Rr?rr*r?rR.
        VVVVVVVVVV.
        ...........
        ..+...+....>`,
    },
    {
      id: 'popcorn',
      grid: `
        ..y.y*y.y..
        .yy?yyyyyy.
        +yyyy*y?yy+
        ..RbRbRbR..
        ..RbRbRbR..
        ..rb?b*br..
        ...brbrb...
        ...BRBRB...
        ...........
        .....+.....`,
    },
    {
      id: 'duckShoot',
      grid: `
        PpPpP?PpPpP
        p.p.p*p.p.p
        .yy...yy...>
        oy?y.oy?y..>
        .YYY..YYY..>
        ...........
        ...yy...yy.<
        ..y*yo.yyyo<
        ..YYY..YYY.<
        +....+....+`,
    },
    {
      id: 'helterSkelter',
      grid: `
        .....R.....
        ....RRR....
        ....y?y....
        ...BBByy...
        .+.yy*BB.+.
        ...PPPyy...
        ..yy?yPPP..
        ..GGGy*yy..
        +.yyyGGGG.+
        ..ooo.ooo..`,
    },
    {
      id: 'jackInTheBox',
      grid: `
        .+..PPP..+.
        ..PPyyyPP..
        ...y?y?y...
        ...yyXyy...
        ....r.r....
        ...B...B...
        ..VV*.*VV..
        ..V?v.v?V..
        ...........
        ....+.+....>`,
    },
  ],
} as const;
