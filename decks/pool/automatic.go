package pool

import "github.com/kitchentable-game/kitchentable/rules/card"

// IsAutomatic reports whether Compile would give a card with no gaps. It keeps nothing, so it can be asked of them all.
func IsAutomatic(p *card.Printed) bool { return len(compiler().Compile(p).Gaps) == 0 }
