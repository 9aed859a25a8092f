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
        ....bRb....
        ..Yb.v.bG..
        ..b..v..b..
        .b...?...b.
        .Pv?v+v?vO.
        .b...*...b.
        ..b.V.V.b..
        ..GbVbVbY..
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
        .*pp.......>
        .#p........>
        .#..OO.....>
        .#..y?.....>
        .#R.bbbV...>
        .RR.bb.RR..>
        .Rrrrrrr?Y.>
        .Rr?r*rrrR.>
        .VVVVVVVVV.>
        ..+.....+..>`,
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
        .+PP.P.PP+.
        ...PPPPP...
        ...y?y?y...
        ....yry....
        .....BB....
        ....BB.....
        ..V*VXV*V..
        ..Vv?v?vV..
        ..VVVvVVV..
        ...........
        ....+.+....>`,
    },
  ],
} as const;
