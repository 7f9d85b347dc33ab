package scryfall

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

// Bulk is where the file of all cards is today.
type Bulk struct {
	Link string
	Size int64 // as it is sent; zero if the service does not say
}

// AllCards asks where the file of all cards is.
func (c *Client) AllCards(ctx context.Context) (Bulk, error) {
	const longest = 1 << 20
	reply, err := c.get(ctx, c.address+"/bulk-data/oracle_cards", http.Header{"Accept": {jsonType}})
	if err != nil {
		return Bulk{}, err
	}
	defer reply.Body.Close() //nolint:errcheck // it was only read
	var file struct {
		Lines string `json:"jsonl_download_uri"`
		Array string `json:"download_uri"`
		Size  int64  `json:"compressed_size"`
	}
	err = json.NewDecoder(io.LimitReader(reply.Body, longest)).Decode(&file)
	bulk := Bulk{cmp.Or(file.Lines, file.Array), max(file.Size, 0)}
	if err != nil || bulk.Link == "" {
		return Bulk{}, errGarbled
	}
	return bulk, nil
}

// Part is a file from some point to its end.
type Part struct {
	io.ReadCloser
	From, Size int64  // Size is of the whole file, or zero if that is unknown
	Tag        string // tells this state of the file from others, or is empty
}

// Open begins to download a file. It goes on from an offset if the file still has the tag, and otherwise starts over.
func (c *Client) Open(ctx context.Context, link string, from int64, tag string) (Part, error) {
	// Naming the encoding keeps the bytes as they are sent, which is what a range counts.
	header := http.Header{"Accept": {"*/*"}, "Accept-Encoding": {"gzip"}}
	resumes := from > 0 && tag != ""
	if resumes {
		header.Set("Range", fmt.Sprintf("bytes=%d-", from))
		header.Set("If-Range", tag)
	}
	reply, err := c.get(ctx, link, header)
	if resumes && errors.Is(err, Refusal(http.StatusRequestedRangeNotSatisfiable)) {
		return c.Open(ctx, link, 0, "")
	} else if err != nil {
		return Part{}, err
	}
	part := Part{ReadCloser: reply.Body, Tag: reply.Header.Get("ETag")}
	if reply.StatusCode == http.StatusPartialContent {
		_, err := fmt.Sscanf(reply.Header.Get("Content-Range"), "bytes %d-", &part.From)
		if err != nil || !resumes || part.From != from {
			return Part{}, errors.Join(errGarbled, part.Close())
		}
	}
	if reply.ContentLength > 0 {
		part.Size = part.From + reply.ContentLength
	}
	return part, nil
}

// get asks for something that may take long to arrive. It fails if that stalls, however long it takes in all.
func (c *Client) get(ctx context.Context, link string, header http.Header) (reply *http.Response, err error) {
	err = c.persist(ctx, false, func() (err error) {
		ctx, cancel := context.WithCancel(ctx)
		body := &watchedBody{stall: time.AfterFunc(timeout, cancel), cancel: cancel}
		reply, err = c.send(ctx, http.MethodGet, link, header, nil)
		if err != nil {
			body.stop()
			return err
		}
		body.body, reply.Body = reply.Body, body
		return nil
	})
	return reply, err
}

// errCutOff is the error for a download that stopped before its end.
var errCutOff = errors.New("the download was cut off")

// watchedBody cancels its request once a read has waited too long.
type watchedBody struct {
	body   io.ReadCloser
	stall  *time.Timer
	cancel context.CancelFunc
}

func (w *watchedBody) Read(p []byte) (int, error) {
	w.stall.Reset(timeout)
	n, err := w.body.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = errCutOff
	}
	return n, err
}

func (w *watchedBody) Close() error {
	defer w.stop()
	return w.body.Close()
}

func (w *watchedBody) stop() {
	w.stall.Stop()
	w.cancel()
}
