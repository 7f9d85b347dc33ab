// Package mtgjson downloads MTGJSON's list of preconstructed decks, and the decks.
package mtgjson

import (
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"
)

// ChosenAddress is the real service's, unless the environment names a stand-in.
func ChosenAddress() string {
	return cmp.Or(os.Getenv("KITCHENTABLE_MTGJSON"), "https://mtgjson.com/api/v5")
}

const (
	userAgent = "KitchenTable/1 (+https://github.com/kitchentable-game/kitchentable)"
	timeout   = 30 * time.Second // for one request
	retries   = 2
	redirects = 5
	largest   = 16 << 20 // unpacked; the list and the decks are each under one megabyte
)

// Why a download failed, if it would fail for any file.
var (
	ErrOffline = errors.New("MTGJSON cannot be reached, so you may be offline")
	ErrBusy    = errors.New("MTGJSON is too busy; try again later")
)

// Listing is a deck's line in the list.
type Listing struct {
	Code        string `json:"code"` // of its set
	FileName    string `json:"fileName"`
	Name        string `json:"name"`
	ReleaseDate string `json:"releaseDate"` // as 2025-06-13, or empty
	Type        string `json:"type"`        // such as "Commander Deck"
}

// Client may be used by any number of goroutines.
type Client struct {
	Address string
	Pause   time.Duration // before a request is made again; it doubles each time
}

// New returns a client of the service at an address.
func New(address string) Client { return Client{address, time.Second} }

// List downloads the list of decks. It leaves out a line that names no deck.
func (c Client) List(ctx context.Context) ([]Listing, error) {
	data, err := c.get(ctx, "DeckList")
	if err != nil {
		return nil, err
	}
	var file struct{ Data []json.RawMessage }
	if err := json.Unmarshal(data, &file); err != nil {
		return nil, errors.New("what MTGJSON sent is not a list of decks")
	}
	var list []Listing
	for _, line := range file.Data {
		var l Listing
		if json.Unmarshal(line, &l) == nil && l.FileName != "" && l.Name != "" {
			list = append(list, l)
		}
	}
	if len(list) == 0 {
		return nil, errors.New("what MTGJSON sent lists no decks")
	}
	return list, nil
}

// Deck downloads a deck's JSON, which package deckfile reads.
func (c Client) Deck(ctx context.Context, l Listing) ([]byte, error) {
	return c.get(ctx, "decks/"+url.PathEscape(l.FileName))
}

func (c Client) get(ctx context.Context, name string) ([]byte, error) {
	for try := 0; ; try++ {
		data, err := exchange(ctx, strings.TrimSuffix(c.Address, "/")+"/"+name+".json.gz")
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if !errors.Is(err, ErrBusy) || try == retries {
			return data, err
		}
		select {
		case <-ctx.Done():
		case <-time.After(c.Pause << try):
		}
	}
}

// onOwnHost follows a redirect only within the service. Any other is taken as the answer.
func onOwnHost(next *http.Request, before []*http.Request) error {
	first := before[0].URL
	if len(before) > redirects || next.URL.Host != first.Host || next.URL.Scheme != first.Scheme {
		return http.ErrUseLastResponse
	}
	return nil
}

func exchange(ctx context.Context, link string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, link, nil)
	if err != nil {
		return nil, fmt.Errorf("MTGJSON's address makes no sense: %w", err)
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept-Encoding", "identity") // the file is packed already, and is unpacked below
	reply, err := (&http.Client{Timeout: timeout, CheckRedirect: onOwnHost}).Do(request)
	if err != nil {
		return nil, ErrOffline
	}
	defer reply.Body.Close() //nolint:errcheck // it was only read
	switch status := reply.StatusCode; {
	case status == http.StatusOK:
		return unpack(reply.Body)
	case status == http.StatusTooManyRequests || status >= http.StatusInternalServerError:
		return nil, ErrBusy
	default:
		return nil, fmt.Errorf("MTGJSON answered %d %s", status, http.StatusText(status))
	}
}

func unpack(packed io.Reader) ([]byte, error) {
	unpacked, err := gzip.NewReader(io.LimitReader(packed, largest))
	if err != nil {
		return nil, errors.New("what MTGJSON sent is not a gzip file")
	}
	data, err := io.ReadAll(io.LimitReader(unpacked, largest+1))
	switch {
	case err != nil:
		return nil, errors.New("what MTGJSON sent is cut short or damaged")
	case len(data) > largest:
		return nil, fmt.Errorf("what MTGJSON sent is more than %d MB", largest>>20)
	}
	return data, nil
}
