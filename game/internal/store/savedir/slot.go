package savedir

import (
	"crypto/sha256"
	"os"
	"sync"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

// rest follows each write, so that a burst of the AI's decisions costs one write and not hundreds.
const rest = 100 * time.Millisecond

type digest [sha256.Size]byte

// Slot is where one game saves itself.
type Slot struct {
	folder, reports string

	mu      sync.Mutex
	unsaved *save.Game
	played  time.Time // when it was handed over
	fresh   bool      // the writer has not yet tried to write it
	running bool
	trouble error

	writing  sync.Mutex // is held throughout a write, and guards the rest
	path     string
	contents digest // as last read or written here
}

// Keep has a game written in the background. It never waits for the disk.
func (s *Slot) Keep(game save.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved, s.played, s.fresh = &game, time.Now(), true
	if !s.running {
		s.running = true
		go s.run()
	}
}

// Trouble is why the last write failed, or nil if it did not.
func (s *Slot) Trouble() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.trouble
}

// Detach leaves the slot's file as it is, and saves to a new one from now on.
func (s *Slot) Detach() {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.path = freshPath(s.folder)
}

// Report writes a game that has a fault to a file of its own, at once.
func (s *Slot) Report(game save.Game) (path string, err error) {
	if err := os.MkdirAll(s.reports, 0o700); err != nil {
		return "", save.Cause(err)
	}
	path = freshPath(s.reports)
	return path, save.Cause(game.WriteFile(path, time.Now()))
}

// stranded is the game that a flush has just failed to write, or nil, and where it belongs.
func (s *Slot) stranded() (game *save.Game, path string) {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unsaved, s.path
}

func (s *Slot) run() {
	for s.claimWork() {
		_ = s.flush() // it becomes the slot's trouble
		time.Sleep(rest)
	}
}

func (s *Slot) claimWork() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running, s.fresh = s.fresh, false
	return s.running
}

func (s *Slot) flush() error {
	s.writing.Lock()
	defer s.writing.Unlock()
	s.mu.Lock()
	game, played := s.unsaved, s.played
	s.mu.Unlock()
	if game == nil {
		return nil
	}
	err := save.Cause(s.write(game, played))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.trouble = err
	if err == nil && s.unsaved == game {
		s.unsaved = nil
	}
	return err
}

func (s *Slot) write(game *save.Game, played time.Time) error {
	data, err := game.Encode(played.Truncate(time.Second))
	if err != nil {
		return err
	}
	// If a second copy of the program has played on in the file, each keeps its own line of play.
	if old, err := os.ReadFile(s.path); err == nil && sha256.Sum256(old) != s.contents {
		s.path = freshPath(s.folder)
	}
	if err := atomicfile.WriteInFolder(s.path, data); err != nil {
		return err
	}
	s.contents = sha256.Sum256(data)
	// Games are listed by this time, and slots write in no set order. Without it the order is only less exact.
	_ = os.Chtimes(s.path, time.Time{}, played)
	return nil
}
