package oraclefile

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/flate"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits past which a file is refused. Scryfall's longest row has 14 kB, and its file of every printing in
// every language has 2.5 GB in half a million rows.
const (
	longestRow  = 1 << 20
	largestFile = 4 << 30 // unpacked
	mostRows    = 5_000_000
)

var (
	errCutShort = errors.New("it is cut short; download it again")
	errDamaged  = errors.New("it is damaged, and cannot be unpacked; download it again")
	errLongRow  = errors.New("it is not a list of Scryfall's cards: it has a row of more than 1 MB")
	errTooLarge = errors.New("it is too large: it has more than 4 GB or 5 million rows")
)

// eachRow calls visit with the text of each row of a file, by its line or its place in the array, from one.
func eachRow(file io.Reader, visit func(number int, row []byte) error) error {
	packed := bufio.NewReader(file)
	var unpacked io.Reader = packed
	switch start, _ := packed.Peek(2); string(start) {
	case "\x1f\x8b":
		unzipped, err := gzip.NewReader(packed)
		if err != nil {
			return explained(err)
		}
		unpacked = unzipped
	case "PK":
		return errors.New("it is a zip archive; unpack it, and import the file inside")
	}
	text := &meter{source: transform.NewReader(unpacked, unicode.BOMOverride(transform.Nop))}
	buffered := bufio.NewReader(text)
	start, err := buffered.Peek(buffered.Size())
	switch {
	case err != nil && !errors.Is(err, io.EOF):
	case bytes.HasPrefix(bytes.TrimSpace(start), []byte("[")):
		err = eachElement(buffered, text, visit)
	default:
		err = eachLine(buffered, text, visit)
	}
	return explained(err)
}

func eachLine(file io.Reader, text *meter, visit func(int, []byte) error) error {
	lines := bufio.NewScanner(file)
	lines.Split(scanLine)
	lines.Buffer(nil, 2*longestRow) // so that the meter is what refuses a row
	var last []byte
	for number := 1; lines.Scan(); number++ {
		if err := text.endRow(); err != nil {
			return err
		}
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 {
			continue
		}
		if err := visit(number, line); err != nil {
			return err
		}
		last = append(last[:0], line...)
	}
	if lines.Err() == nil && breaksOff(last) {
		return errCutShort
	}
	return lines.Err()
}

// scanLine is bufio.ScanLines for a file in which a carriage return alone may end a line.
func scanLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line, _, _ = bytes.Cut(data, []byte{'\n'})
	if end := bytes.IndexByte(line, '\r'); end >= 0 && end < len(line)-1 {
		return end + 1, line[:end], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// breaksOff reports whether a row is the start of a JSON object, and no more.
func breaksOff(row []byte) bool {
	err := json.NewDecoder(bytes.NewReader(row)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF) && row[0] == '{'
}

func eachElement(file io.Reader, text *meter, visit func(int, []byte) error) error {
	array := json.NewDecoder(file)
	_, err := array.Token()
	var row json.RawMessage
	for number := 1; err == nil && array.More(); number++ {
		err = array.Decode(&row)
		if _, garbled := errors.AsType[*json.SyntaxError](err); garbled {
			unread, _ := io.ReadAll(array.Buffered()) // it is in memory
			return fmt.Errorf("row %d is not JSON: %w", number, cmp.Or(typographyIn(unread), err))
		}
		if err == nil {
			err = errors.Join(text.endRow(), visit(number, row))
		}
	}
	if err == nil {
		_, err = array.Token()
	}
	if err != nil {
		return err
	}
	// Reading to the end also has gzip check its sum.
	switch _, err = array.Token(); {
	case errors.Is(err, io.EOF):
		return nil
	case errors.Is(explained(err), errDamaged), errors.Is(err, io.ErrUnexpectedEOF):
		return err
	}
	return errors.New("something follows its list of cards")
}

// explained rewords an error of gzip or of the JSON decoder as a clause about the file.
func explained(err error) error {
	_, corrupt := errors.AsType[flate.CorruptInputError](err)
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errCutShort
	case corrupt, errors.Is(err, gzip.ErrChecksum), errors.Is(err, gzip.ErrHeader):
		return errDamaged
	}
	return err
}

// meter stops a file that passes the limits, before any of it fills memory.
type meter struct {
	source      io.Reader
	total       int64
	rows, inRow int
}

func (m *meter) Read(p []byte) (int, error) {
	if m.inRow > longestRow {
		return 0, errLongRow
	}
	n, err := m.source.Read(p)
	m.total += int64(n)
	m.inRow += n
	return n, err
}

func (m *meter) endRow() error {
	m.rows++
	m.inRow = 0
	if m.rows > mostRows || m.total > largestFile {
		return errTooLarge
	}
	return nil
}
