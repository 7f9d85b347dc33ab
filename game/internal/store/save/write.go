package save

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
)

// fileLine is a move with its events, the events of the deal, or the checksum that ends the file.
type fileLine struct {
	fileMove
	Events   []fileEvent `json:"events,omitempty"`
	Checksum string      `json:"checksum,omitempty"`
}

// Encode returns a game's file. A zero time is left out, so that the same game gives the same bytes.
func (g *Game) Encode(saved time.Time) ([]byte, error) {
	var file bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&file, gzip.BestSpeed) // the level is a valid one
	w := &lineWriter{out: packer, sum: crc32.NewIEEE()}
	write(w, headerOf(g, saved))
	for _, line := range g.roster.lines() {
		write(w, line)
	}
	write(w, &fileLine{Events: each(g.Events[:g.EventsAfter(0)], g.roster.eventOf)})
	checkpoints := g.checkpoints
	for n := 0; n <= len(g.Moves); n++ {
		if len(checkpoints) > 0 && checkpoints[0].moves == n {
			w.text(checkpoints[0].line)
			checkpoints = checkpoints[1:]
		}
		if n < len(g.Moves) {
			write(w, &fileLine{
				fileMove: moveOf(&g.Moves[n]),
				Events:   each(g.Events[g.EventsAfter(n):g.EventsAfter(n+1)], g.roster.eventOf),
			})
		}
	}
	write(w, &fileLine{Checksum: checksum(w.sum.Sum32())})
	if err := errors.Join(w.err, packer.Close()); err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

// WriteFile replaces the file at path with the game, or leaves it as it was.
func (g *Game) WriteFile(path string, saved time.Time) error {
	data, err := g.Encode(saved)
	if err != nil {
		return err
	}
	return atomicfile.Write(path, data)
}

type lineWriter struct {
	out  io.Writer
	sum  hash.Hash32
	size extent
	err  error
}

func write[Line fileHeader | *cardLine | *fileLine](w *lineWriter, line Line) {
	text, err := json.Marshal(line)
	w.err = cmp.Or(w.err, err)
	w.text(text)
}

func (w *lineWriter) text(line []byte) {
	w.size.add(line)
	if w.size.tooLarge() { // or a good save would give way to one that cannot be read
		w.err = errors.New("the game has grown too large for a save")
	}
	w.sum.Write(line)
	_, _ = w.out.Write(line) // memory takes it all
	_, _ = w.out.Write([]byte{'\n'})
}

func checksum(sum uint32) string { return fmt.Sprintf("%08x", sum) }
