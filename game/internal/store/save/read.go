package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// The ways in which a file can fail to be a save.
var (
	errEmpty     = errors.New("it is empty")
	errUnrelated = errors.New("it is not a Kitchen Table save")
	errNewer     = errors.New("it is from a newer Kitchen Table")
	errTruncated = errors.New("it is cut short")
	errEdited    = errors.New("it has been edited or damaged")
	errOversized = errors.New("it is too large to be a save")
)

// Read reads a save, packed or not. Its errors are clauses about the file, such as "it is cut short".
func Read(file io.Reader) (Game, error) {
	lines, header, err := readHeader(file)
	if err != nil {
		return Game{}, err
	}
	r := gameReader{lines: lines, parsed: map[string]*fileLine{}}
	if err := r.readCards(header); err != nil {
		return Game{}, err
	}
	r.Game = r.game(header)
	if err := r.readBody(); err != nil {
		return Game{}, err
	}
	return r.Game, nil
}

type gameReader struct {
	Game
	decoder
	lines  *lineReader
	sum    uint32               // of the lines before the current one
	parsed map[string]*fileLine // most lines are one of a few kinds of pass
}

func (r *gameReader) next() error {
	r.sum = r.lines.sum.Sum32()
	return r.lines.next()
}

// readCards reads the facts of the compiled cards, and stops at the line after them.
func (r *gameReader) readCards(header *fileHeader) error {
	printed := map[cardName]*card.Printed{}
	for {
		if err := r.next(); err != nil {
			return err
		}
		if !bytes.HasPrefix(r.lines.line, cardOpening) {
			break
		}
		var line cardLine
		if json.Unmarshal(r.lines.line, &line) != nil || line.Printed == nil || line.Printed.Validate() != nil {
			return r.lines.garbled()
		}
		printed[line.Card] = line.Printed
		if len(printed) > largestDeck {
			return errOversized
		}
	}
	if header.Version > poolOnly {
		r.decoder.roster = newRoster(printed)
	}
	return nil
}

func (r *gameReader) readBody() (err error) {
	for ; err == nil; err = r.next() {
		if bytes.HasPrefix(r.lines.line, positionOpening) {
			r.addCheckpoint()
			continue
		}
		switch line := r.parse(); {
		case line == nil:
			return r.lines.garbled()
		case line.Checksum == "":
			r.add(line)
		case line.Checksum != checksum(r.sum):
			return fmt.Errorf("%w: its checksum does not match", errEdited)
		default: // the decoder's error is told only now, since an edit is its likeliest cause
			return cmp.Or(r.lines.end(), r.err)
		}
	}
	return err
}

func (r *gameReader) parse() *fileLine {
	const short = 128
	text := r.lines.line
	if line := r.parsed[string(text)]; line != nil {
		return line
	}
	line := new(fileLine)
	if json.Unmarshal(text, line) != nil {
		return nil
	}
	if len(text) < short {
		r.parsed[string(text)] = line
	}
	return line
}

func (r *gameReader) addCheckpoint() {
	if n := len(r.checkpoints); n > 0 && r.checkpoints[n-1].moves == len(r.Moves) {
		r.fail("two positions have no move between them")
	}
	r.checkpoints = append(r.checkpoints, checkpoint{len(r.Moves), bytes.Clone(r.lines.line)})
}

func (r *gameReader) add(line *fileLine) {
	if line.Seat != 0 {
		m := r.move(&line.fileMove)
		m.events = len(r.Events)
		r.Moves = append(r.Moves, m)
	}
	for i := range line.Events {
		r.Events = append(r.Events, r.event(&line.Events[i]))
	}
}

// ReadSummary reads no more than a save's first line.
func ReadSummary(file io.Reader) (Summary, error) {
	_, header, err := readHeader(file)
	if err != nil {
		return Summary{}, err
	}
	var d decoder
	summary := d.summary(header)
	return summary, d.err
}

func readHeader(file io.Reader) (*lineReader, *fileHeader, error) {
	lines, err := newLineReader(file)
	if err != nil {
		return nil, nil, err
	}
	var s stamp // read alone first, since a newer file's other fields may mean anything
	switch err := lines.next(); {
	case err != nil:
		return nil, nil, err
	case json.Unmarshal(lines.line, &s) != nil:
		return nil, nil, lines.garbled()
	case s.Format != formatName:
		return nil, nil, errUnrelated
	case s.Version > version:
		return nil, nil, fmt.Errorf("%w: its format is version %d, and this release reads up to %d",
			errNewer, s.Version, version)
	case s.Version < 1:
		return nil, nil, fmt.Errorf("%w: there is no version %d of the format", errEdited, s.Version)
	}
	var header fileHeader
	if json.Unmarshal(lines.line, &header) != nil {
		return nil, nil, lines.garbled()
	}
	return lines, &header, nil
}

// ReadFile reads the file at path with Read or ReadSummary.
func ReadFile[T Game | Summary](path string, read func(io.Reader) (T, error)) (T, error) {
	var none T
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return none, errors.New("there is no such file")
	case err != nil:
		return none, Cause(err)
	case info.IsDir():
		return none, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return none, errUnrelated
	case info.Size() > largestFile:
		return none, errOversized
	}
	file, err := os.Open(path)
	if err != nil {
		return none, Cause(err)
	}
	defer func() { _ = file.Close() }() // nothing was written
	return read(file)
}

// Cause strips the paths from an error of the file system, and leaves what a player can act on.
func Cause(err error) error {
	if failure, is := errors.AsType[*fs.PathError](err); is {
		return failure.Err
	}
	if failure, is := errors.AsType[*os.LinkError](err); is {
		return failure.Err
	}
	return err
}
