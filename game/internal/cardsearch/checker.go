package cardsearch

import (
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
)

// checker finds out which cards are automatic, on a goroutine that lives only while there are some to check.
type checker struct {
	sync.Mutex
	queue   []*Entry
	running bool
}

// want replaces the cards that wait.
func (c *checker) want(entries []*Entry) {
	c.Lock()
	defer c.Unlock()
	if c.queue = entries; len(entries) > 0 && !c.running {
		c.running = true
		go c.run()
	}
}

func (c *checker) run() {
	for e := c.next(); e != nil; e = c.next() {
		if e.automatic.Load() == unsure {
			e.automatic.Store(truthOf(pool.IsAutomatic(e.Facts)))
		}
	}
}

func (c *checker) next() (e *Entry) {
	c.Lock()
	defer c.Unlock()
	if c.running = len(c.queue) > 0; c.running {
		e, c.queue = c.queue[0], c.queue[1:]
	}
	return e
}
