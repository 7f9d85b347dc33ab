package save

// WithoutCheckpoints is the game with no position but the one that it began from, if it did.
func (g *Game) WithoutCheckpoints() Game {
	bare := *g
	bare.checkpoints = g.checkpointsUntil(0)
	return bare
}

// Checkpoints lists the numbers of moves after which the game has a position.
func (g *Game) Checkpoints() []int {
	return each(g.checkpoints, func(c checkpoint) int { return c.moves })
}

// RestoresFrom is the number of moves after which Restore starts, on its way to some number.
func (g *Game) RestoresFrom(moves int) (int, error) {
	r := restorer{game: g, oldest: firstRelease}
	err := r.start(moves)
	return r.reached, err
}
