/** Portals carry the ball behind the wall, and back out of it. */
export const WHIRLPOOLS = {
  id: 'whirlpools',
  world: 'abyss',
  levels: [
    {
      id: 'whale',
      grid: `
        ..b.b...@..
        ...b.......
        .BBBBB...BB
        BbbbbbB..B.
        Bb?bbbbBBB.
        Bbbb*bb?b..
        .vvvvvvvv..
        ..vvvvv....
        ...........
        ..@........`,
    },
    {
      id: 'seahorse',
      grid: `
        ....YYY...@
        ...Yo?oY...
        .ooooooY...
        .....ooYp..
        ....oo*Ypp.
        ...ooooYp..
        ...o?oY...g
        g...ooY..gg
        gg.O.oY...g
        g.@OOO...gg`,
    },
    {
      id: 'starfish',
      grid: `
        @....R....@
        ....RrR....
        ....r?r....
        RRrrryrrrRR
        .Rr?y*y?rR.
        ..rryyyrr..
        ..rrr.rrr..
        .Rrr...rrR.
        .RR..@..RR.`,
    },
    {
      id: 'anglerfish',
      grid: `
        ..YYY....@.
        .?...V.....
        ...VVVVV..V
        ..Vv?vvvV.V
        .Vvvvv*vvVV
        .b.b.vvvvVV
        ...@.vv?V.V
        .b.bvvvV..V
        ..VVVVV....`,
    },
    {
      id: 'shipwreck',
      grid: `
        ....O....@.
        ....Opp....
        ....Op?p...
        ....Opppp..
        ....O......
        OOOOOOOOO..
        .o?o*o*oOOO
        ..ooooooo..
        .w..ww...w.
        @wq.ww..qw.`,
    },
    {
      id: 'diver',
      grid: `
        ...OOOOO..@
        ..OoooooO..
        .Oo=====oO.
        .Oo=b?b=oO.
        .Oo=b*b=oO.
        .Oo=====oO.
        ..OookooO..
        .yyyy?yyyy.
        ...........
        ..@........`,
    },
    {
      id: 'shark',
      grid: `
        @....B.....
        ....BB....B
        ..BBBBBB.BB
        .Bb?bbbbBB.
        Bbbbb*b?bB.
        .rrvvvvv.BB
        ..vvvB....B
        ...........
        .oy.oy.oy..<
        ..@........`,
    },
    {
      id: 'coral',
      grid: `
        .P.P.@.O.O.
        .PpP...OoO.
        P.p.P.O.o.O
        Pp?pP.Oo?oO
        .ppp.V.ooo.
        ..p.V*V.o..
        ..p.vvv.o..
        .#yyy?yyy#.
        ...........
        @.........@`,
    },
    {
      id: 'messageInABottle',
      grid: `
        .....O...@.
        ....GOG....
        ....G.G....
        ...G.@.G...
        ..GyyyyyG..
        ..Gy?r?yG..
        ..Gyy*yyG..
        ..GGGGGGG..
        .bb.bb.bb..>
        ..bb@bb.bb.<`,
    },
    {
      id: 'kraken',
      grid: `
        .....@.....
        ...VVVVV...
        ..VvvvvvV..
        ..Vv?v?vV..
        ..VXv*vXV..
        ...vvvvv...
        ..p.p.p.p..
        ..P.p.p.P..
        .P..P.P..P.
        .....@.....`,
    },
  ],
} as const;
