//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import "context"

// inBackground makes an Ask of a function that waits for the answer.
func inBackground(show func(context.Context, Request) Reply) Ask {
	return func(ctx context.Context, r Request) <-chan Reply {
		reply := make(chan Reply, 1)
		go func() { reply <- show(ctx, r) }()
		return reply
	}
}
