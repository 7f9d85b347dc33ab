package save

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"hash/crc32"
	"io"
	"io/fs"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits, which bound the memory that a file can take.
const (
	largestFile = 64 << 20 // unpacked
	longestLine = 2 << 20
	mostLines   = 500_000
	mostObjects = 2_000_000 // JSON objects and list items
	largestDeck = 10_000
)

// extent is how much of a file has been read or written.
type extent struct{ bytes, lines, longest, objects int }

func (e *extent) add(line []byte) {
	e.bytes += len(line) + 1
	e.lines++
	e.longest = max(e.longest, len(line))
	e.objects += bytes.Count(line, []byte(","))
}

func (e *extent) tooLarge() bool {
	return e.bytes > largestFile || e.lines > mostLines || e.longest >= longestLine || e.objects > mostObjects
}

// lineReader yields a file's lines, without the blank ones or the space around them.
type lineReader struct {
	scanner *bufio.Scanner
	line    []byte
	size    extent
	sum     hash.Hash32
	ours    bool // the file begins as a save does
}

var (
	gzipMagic = []byte{0x1f, 0x8b}
	opening   = []byte(`{"format":"` + formatName + `"`)
)

func newLineReader(file io.Reader) (*lineReader, error) {
	buffered := bufio.NewReader(file)
	var text io.Reader
	switch start, err := buffered.Peek(len(gzipMagic)); {
	case len(start) == 0 && errors.Is(err, io.EOF):
		return nil, errEmpty
	case len(start) == 0:
		return nil, Cause(err)
	case bytes.HasPrefix(gzipMagic, start):
		if text, err = gzip.NewReader(buffered); err != nil {
			return nil, unreadable(err)
		}
	default: // Windows editors may add a byte order mark, or save as UTF-16
		text = transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	}
	r := &lineReader{scanner: bufio.NewScanner(text), sum: crc32.NewIEEE()}
	r.scanner.Buffer(nil, longestLine+len("\r\n"))
	return r, nil
}

func (r *lineReader) next() error {
	for r.scanner.Scan() {
		r.size.add(r.scanner.Bytes())
		if r.size.tooLarge() {
			return errOversized
		}
		if r.line = bytes.TrimSpace(r.scanner.Bytes()); len(r.line) > 0 {
			r.sum.Write(r.line)
			r.ours = r.ours || bytes.HasPrefix(r.line, opening) || bytes.HasPrefix(opening, r.line) && len(r.line) > 1
			return nil
		}
	}
	switch err := r.scanner.Err(); {
	case err != nil:
		return unreadable(err)
	case r.ours:
		return errTruncated
	}
	return errEmpty
}

// garbled says why the last line made no sense.
func (r *lineReader) garbled() error {
	number := r.size.lines
	if err := r.scanner.Err(); err != nil {
		return unreadable(err)
	}
	if !r.ours {
		return errUnrelated
	}
	breaksOff := errors.Is(json.NewDecoder(bytes.NewReader(r.line)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
	if breaksOff && errors.Is(r.next(), errTruncated) {
		return errTruncated
	}
	return fmt.Errorf("%w: line %d makes no sense", errEdited, number)
}

// end checks that nothing follows the last line, and that gzip finds nothing amiss.
func (r *lineReader) end() error {
	if err := r.next(); err == nil {
		return fmt.Errorf("%w: something follows its last line", errEdited)
	} else if r.scanner.Err() != nil {
		return err
	}
	return nil
}

func unreadable(err error) error {
	_, refused := errors.AsType[*fs.PathError](err)
	switch {
	case refused:
		return Cause(err)
	case errors.Is(err, bufio.ErrTooLong):
		return errOversized
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errTruncated
	}
	return errEdited
}
