// Package scryfall asks Scryfall for pictures of cards and for its file of them all, by its rules for clients.
//
// Start at Client. Every request goes through persist, which keeps to those rules, and send, which keeps to trusted
// hosts. find.go finds pictures, and bulk.go downloads the file.
package scryfall

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/imagefile"
)

// ChosenAddress is the real service's, unless the environment names a stand-in.
func ChosenAddress() string {
	return cmp.Or(os.Getenv("KITCHENTABLE_SCRYFALL"), "https://api.scryfall.com")
}

const (
	userAgent = "KitchenTable/1 (+https://github.com/kitchentable-game/kitchentable)"
	jsonType  = "application/json"
	spacing   = 500 * time.Millisecond // between questions; images have no limit
	backOff   = 30 * time.Second       // the least wait after a 429
	retries   = 3
	timeout   = time.Minute // for one request, or for a stall in the file of all cards
	redirects = 5
)

// Why a request failed, besides a Refusal.
var (
	ErrOffline  = errors.New("the service cannot be reached")
	ErrBusy     = errors.New("the service is too busy")
	errStranger = errors.New("it points to a host that is not trusted")
)

// Refusal is the HTTP status of a reply that asking again would not change, or has not changed.
type Refusal int

func (r Refusal) Error() string {
	return fmt.Sprintf("the service answered %d %s", int(r), http.StatusText(int(r)))
}

// Sleep lets some time pass, unless the context ends first.
type Sleep func(context.Context, time.Duration) error

// Wait is the plain Sleep.
func Wait(ctx context.Context, wait time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		return nil
	}
}

// Client is for one goroutine at a time. It remembers how long it must keep quiet, even over a cancelled call.
type Client struct {
	address string
	sleep   Sleep
	http    http.Client

	nextQuestion, nextRequest time.Time
}

// New returns a client of the service at an address, which waits by calling sleep.
func New(address string, sleep Sleep) *Client {
	c := &Client{address: address, sleep: sleep}
	c.http = http.Client{CheckRedirect: func(next *http.Request, before []*http.Request) error {
		if len(before) > redirects || !c.trusts(next.URL) {
			return errStranger
		}
		return nil
	}}
	return c
}

// trusts keeps a secure service's links secure, and any other's on its own host.
func (c *Client) trusts(link *url.URL) bool {
	home, err := url.Parse(c.address)
	return err == nil && link.Scheme == home.Scheme && (link.Host == home.Host || home.Scheme == "https")
}

// Download returns an image file, once it has been seen to be sound.
func (c *Client) Download(ctx context.Context, link string) ([]byte, error) {
	data, err := c.request(ctx, link, nil)
	if err != nil {
		return nil, err
	}
	_, err = imagefile.Decode(bytes.NewReader(data))
	return data, err
}

// request posts a question, or with none gets an image, and returns the whole reply.
func (c *Client) request(ctx context.Context, link string, question []byte) (data []byte, err error) {
	method, header := http.MethodGet, http.Header{"Accept": {"image/*"}}
	if question != nil {
		method, header = http.MethodPost, http.Header{"Accept": {jsonType}, "Content-Type": {jsonType}}
	}
	err = c.persist(ctx, question != nil, func() error {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		reply, err := c.send(ctx, method, link, header, question)
		if err != nil {
			return err
		}
		defer reply.Body.Close() //nolint:errcheck // it was only read
		data, err = io.ReadAll(io.LimitReader(reply.Body, imagefile.MaxBytes+1))
		return err
	})
	return data, err
}

// persist tries a request when it may, and again after a 429 or a fault of the service's.
func (c *Client) persist(ctx context.Context, isQuestion bool, try func() error) error {
	for attempt := 0; ; attempt++ {
		if err := c.keepQuiet(ctx, isQuestion); err != nil {
			return err
		}
		err := try()
		if isQuestion {
			c.nextQuestion = time.Now().Add(spacing)
		}
		status, _ := errors.AsType[Refusal](err)
		faulty := status >= http.StatusInternalServerError
		if attempt == retries || !faulty && !errors.Is(err, ErrBusy) {
			return err
		}
		if faulty {
			c.nextRequest = time.Now().Add(spacing << attempt)
		}
	}
}

// keepQuiet waits until the next request may be made.
func (c *Client) keepQuiet(ctx context.Context, isQuestion bool) error {
	wait := time.Until(c.nextRequest)
	if isQuestion {
		wait = max(wait, time.Until(c.nextQuestion))
	}
	if wait > 0 {
		if err := c.sleep(ctx, wait); err != nil {
			return err
		}
	}
	c.nextRequest = time.Time{}
	return nil
}

// refusal is the error for a reply that has failed. After a 429 the next request must wait.
func (c *Client) refusal(reply *http.Response) error {
	if reply.StatusCode != http.StatusTooManyRequests {
		return Refusal(reply.StatusCode)
	}
	c.nextRequest = time.Now().Add(max(retryAfter(reply.Header.Get("Retry-After")), backOff))
	return ErrBusy
}

// send makes one request. Unless there is an error, the caller closes the reply's body.
func (c *Client) send(
	ctx context.Context, method, link string, header http.Header, body []byte,
) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, link, bytes.NewReader(body))
	if err != nil || !c.trusts(request.URL) {
		return nil, errStranger
	}
	request.Header = header.Clone()
	request.Header.Set("User-Agent", userAgent)
	reply, err := c.http.Do(request)
	switch {
	case errors.Is(err, errStranger):
		return nil, errStranger
	case err != nil:
		return nil, ErrOffline
	case reply.StatusCode != http.StatusOK && reply.StatusCode != http.StatusPartialContent:
		_ = reply.Body.Close() // it was not read
		return nil, c.refusal(reply)
	}
	return reply, nil
}

// retryAfter reads a number of seconds or a date. Anything else is no wait.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	date, _ := http.ParseTime(header)
	return time.Until(date)
}
