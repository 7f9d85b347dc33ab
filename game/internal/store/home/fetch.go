package home

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/scryfall"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

// A download that has not finished waits in two files, for the next to go on with.
const (
	partFile   = "cards.download"
	originFile = "cards.download.json"

	largestDownload = 1 << 30
)

var errOversized = errors.New("the download has more than 1 GB, which is too large to be the cards")

const originVersion = 1

// origin says which file a download is a part of.
type origin struct {
	Version int    `json:"version"`
	Link    string `json:"link"`
	Tag     string `json:"etag"`
}

// Progress is how far getting the cards has come.
type Progress struct {
	Reading     bool  // the file is being read, not downloaded
	Done, Total int64 // bytes; Total is zero if it is unknown
}

// Unfinished reports whether a download was left part of the way.
func Unfinished(folder string) bool {
	part, err := os.Stat(filepath.Join(folder, partFile))
	return err == nil && part.Size() > 0
}

// FetchCards downloads Scryfall's file of all cards and imports it. If the download stops, the next goes on from
// there. A failure leaves the cards that were there.
func FetchCards(
	ctx context.Context, folder string, client *scryfall.Client, report func(Progress),
) (oraclefile.Summary, error) {
	err := download(ctx, folder, client, report)
	if errors.Is(err, errOversized) {
		discardDownload(folder)
	}
	if err != nil {
		return oraclefile.Summary{}, cmp.Or(ctx.Err(), err)
	}
	defer discardDownload(folder)
	summary, err := ImportFile(ctx, folder, os.DirFS(folder), partFile, report)
	if err != nil {
		return summary, fmt.Errorf("what arrived was not imported: %w", err)
	}
	return summary, nil
}

func discardDownload(folder string) {
	_ = os.Remove(filepath.Join(folder, partFile)) // what stays is only downloaded over
	_ = os.Remove(filepath.Join(folder, originFile))
}

func download(ctx context.Context, folder string, client *scryfall.Client, report func(Progress)) error {
	bulk, err := client.AllCards(ctx)
	if err != nil {
		return err
	}
	path, originPath := filepath.Join(folder, partFile), filepath.Join(folder, originFile)
	have, tag := alreadyDownloaded(folder, bulk.Link)
	part, err := client.Open(ctx, bulk.Link, have, tag)
	if err != nil {
		return err
	}
	defer func() { _ = part.Close() }() // it was only read
	if part.Size > largestDownload {
		return errOversized
	}
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	flags := os.O_WRONLY | os.O_CREATE | os.O_APPEND
	if part.From == 0 {
		flags = os.O_WRONLY | os.O_CREATE | os.O_TRUNC
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return err
	}
	arriving := &tracker{ctx, part, Progress{Done: part.From, Total: cmp.Or(part.Size, bulk.Size)}, report}
	if err = jsonfile.Write(originPath, origin{originVersion, bulk.Link, part.Tag}); err == nil {
		_, err = io.Copy(file, io.LimitReader(arriving, largestDownload+1-part.From))
	}
	if arriving.Done > largestDownload {
		err = errOversized
	}
	return errors.Join(err, file.Close())
}

// alreadyDownloaded is how many bytes of the file at a link are in a folder, and the tag of the version they are from.
func alreadyDownloaded(folder, link string) (size int64, tag string) {
	var before origin
	part, err := os.Stat(filepath.Join(folder, partFile))
	if err != nil || jsonfile.Read(filepath.Join(folder, originFile), originVersion, &before) != nil {
		return 0, ""
	}
	if before.Link != link {
		return 0, ""
	}
	return part.Size(), before.Tag
}

// ImportFile is ImportCards for a file, with its progress, until the context ends.
func ImportFile(
	ctx context.Context, folder string, files fs.FS, name string, report func(Progress),
) (oraclefile.Summary, error) {
	file, err := files.Open(name)
	if err != nil {
		return oraclefile.Summary{}, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	progress := Progress{Reading: true}
	if info, err := file.Stat(); err == nil {
		progress.Total = info.Size()
	}
	return ImportCards(folder, &tracker{ctx, file, progress, report})
}

// tracker reports how much has been read, and stops when its context ends.
type tracker struct {
	ctx    context.Context
	source io.Reader
	Progress
	report func(Progress)
}

func (t *tracker) Read(p []byte) (int, error) {
	if err := t.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := t.source.Read(p)
	t.Done += int64(n)
	t.report(t.Progress)
	return n, err
}
