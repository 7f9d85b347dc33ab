// Package scryfall asks Scryfall for pictures of cards and for its file of them all, by its rules for
// clients.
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

// Address is where the real service is.
const Address = "https://api.scryfall.com"

// ChosenAddress is Address, unless the environment names a stand-in.
func ChosenAddress() string { return cmp.Or(os.Getenv("KITCHENTABLE_SCRYFALL"), Address) }

const (
	userAgent = "KitchenTable/1 (+https://github.com/kitchentable-game/kitchentable)"
	spacing   = 500 * time.Millisecond // between questions; images have no limit
	backOff   = 30 * time.Second       // the least wait after a 429
	retries   = 3
	timeout   = time.Minute // for one request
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
	c.http = http.Client{Timeout: timeout, CheckRedirect: func(next *http.Request, before []*http.Request) error {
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
	data, err := c.request(ctx, http.MethodGet, link, nil)
	if err != nil {
		return nil, err
	}
	_, err = imagefile.Decode(bytes.NewReader(data))
	return data, err
}

// request makes a request when it may, and again after a 429 or a fault of the service's.
func (c *Client) request(ctx context.Context, method, link string, question []byte) ([]byte, error) {
	for attempt := 0; ; attempt++ {
		if err := c.keepQuiet(ctx, question != nil); err != nil {
			return nil, err
		}
		data, err := c.exchange(ctx, method, link, question)
		if question != nil {
			c.nextQuestion = time.Now().Add(spacing)
		}
		status, _ := errors.AsType[Refusal](err)
		faulty := status >= http.StatusInternalServerError
		if attempt == retries || !faulty && !errors.Is(err, ErrBusy) {
			return data, err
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

func (c *Client) exchange(ctx context.Context, method, link string, question []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, link, bytes.NewReader(question))
	if err != nil {
		return nil, err
	}
	if !c.trusts(request.URL) {
		return nil, errStranger
	}
	request.Header.Set("User-Agent", userAgent)
	request.Header.Set("Accept", "image/*")
	if question != nil {
		request.Header.Set("Accept", "application/json")
		request.Header.Set("Content-Type", "application/json")
	}
	reply, err := c.http.Do(request)
	if errors.Is(err, errStranger) {
		return nil, errStranger
	} else if err != nil {
		return nil, errors.Join(ErrOffline, err)
	}
	defer reply.Body.Close() //nolint:errcheck // it was only read
	if reply.StatusCode != http.StatusOK {
		return nil, c.refusal(reply)
	}
	return io.ReadAll(io.LimitReader(reply.Body, imagefile.MaxBytes+1))
}

// retryAfter reads a number of seconds or a date. Anything else is no wait.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseInt(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	date, _ := http.ParseTime(header)
	return time.Until(date)
}
