package gamelog

import "fmt"

// Score says how a match between two players stands.
func Score(names [2]string, wins [2]int) string {
	switch {
	case wins[0] > wins[1]:
		return fmt.Sprintf("%s leads %d–%d", names[0], wins[0], wins[1])
	case wins[0] < wins[1]:
		return fmt.Sprintf("%s leads %d–%d", names[1], wins[1], wins[0])
	default:
		return fmt.Sprintf("Level at %d–%d", wins[0], wins[1])
	}
}
