package phone

import (
	"context"
	"crypto/rand"
	"embed"
	"image"
	"image/png"
	"io"
	"log"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"codeberg.org/go-fonts/stix/stix2textbold"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	seatsPath    = "/seat/"
	picturesPath = "/picture/"

	deviceCookie = "device"
	patience     = 10 * time.Second // with a phone that neither sends nor takes what is due
)

//go:embed web
var web embed.FS

// server answers the network. It reaches the game only through seats.
type server struct {
	http     http.Server
	listener net.Listener
	host     string
	computer Computer
	seats    atomic.Pointer[[]*seat]
	easel    chan struct{} // one picture is painted at a time, to leave the window a core
}

func serve(listener net.Listener, host string, c Computer) *server {
	sv := &server{listener: listener, host: host, computer: c, easel: make(chan struct{}, 1)}
	sv.admit(nil)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", sv.servePage)
	routes.HandleFunc("GET "+seatsPath+"{secret}", sv.servePage)
	routes.HandleFunc("GET "+seatsPath+"{secret}/socket", sv.serveSocket)
	routes.HandleFunc("GET "+picturesPath+"{name}", sv.servePicture)
	routes.HandleFunc("GET /symbol/{name...}", sv.serveSymbol)
	routes.HandleFunc("GET /web/title.ttf", serveFont)
	routes.Handle("GET /web/{file}", http.FileServerFS(web))
	sv.http = http.Server{
		Handler: sv.guard(routes), ConnState: newDoor().count, MaxHeaderBytes: 16 << 10,
		ReadTimeout: patience, WriteTimeout: 6 * patience, IdleTimeout: 3 * patience,
		ErrorLog: log.New(io.Discard, "", 0), // a request's path holds a secret
	}
	go func() { _ = sv.http.Serve(listener) }() // it ends only with close
	return sv
}

func (sv *server) admit(seats []*seat) { sv.seats.Store(new(slices.Clone(seats))) }

// close frees the port at once, even if Serve has yet to begin.
func (sv *server) close() {
	sv.admit(nil)
	_ = sv.listener.Close() // nothing is lost, here or below
	_ = sv.http.Close()
}

// guard turns away a request that came by another name than the laptop's own, as after DNS rebinding, or from
// another site's page.
func (sv *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
		host, origin := r.Host, r.Header.Get("Origin")
		if _, _, err := net.SplitHostPort(host); err != nil {
			host += ":80"
		}
		if !strings.EqualFold(host, sv.host) && host != local.String() || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "This is not the address in the laptop's code.", http.StatusForbidden)
			return
		}
		policy := "default-src 'self'; connect-src 'self' ws://" + r.Host + "; img-src 'self' data:; frame-ancestors 'none'"
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("Referrer-Policy", "no-referrer")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

// visitor finds the seat whose secret a request has, and the device that it comes from. The status says if it may sit.
func (sv *server) visitor(r *http.Request) (s *seat, device string, status int) {
	seats := *sv.seats.Load()
	i := slices.IndexFunc(seats, func(s *seat) bool { return same(s.secret, r.PathValue("secret")) })
	if i < 0 {
		return nil, "", http.StatusNotFound
	}
	if cookie, err := r.Cookie(deviceCookie); err == nil {
		device = cookie.Value
	}
	if !seats[i].admits(device) {
		return nil, "", http.StatusForbidden
	}
	return seats[i], device, http.StatusOK
}

// servePage claims nothing, so that a camera's preview of the link does no harm. The page words a refusal itself.
func (sv *server) servePage(w http.ResponseWriter, r *http.Request) {
	s, device, status := sv.visitor(r)
	if s != nil && device == "" {
		const week = 7 * 24 * 60 * 60
		http.SetCookie(w, &http.Cookie{
			Name: deviceCookie, Value: rand.Text(), Path: seatsPath + s.secret,
			MaxAge: week, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		})
	}
	page, _ := web.ReadFile("web/page.html") // it is embedded
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.WriteHeader(status)
	_, _ = w.Write(page) // a phone that misses anything asks again
}

func serveFont(w http.ResponseWriter, _ *http.Request) {
	keepForGood(w, "font/ttf")
	_, _ = w.Write(stix2textbold.TTF)
}

func (sv *server) servePicture(w http.ResponseWriter, r *http.Request) {
	for _, s := range *sv.seats.Load() {
		if paint := s.picture(Address(r.URL.Path)); paint != nil {
			sv.servePainting(w, r, paint)
			return
		}
	}
	http.NotFound(w, r)
}

var symbolName = regexp.MustCompile(`^[^{}\s]{1,7}$`)

func (sv *server) serveSymbol(w http.ResponseWriter, r *http.Request) {
	name := r.PathValue("name")
	if !symbolName.MatchString(name) {
		http.NotFound(w, r)
		return
	}
	symbol := scene.Node{Kind: scene.KindText, Rect: scene.Rect{W: 20, H: 20}, Label: "{" + name + "}"}
	sv.servePainting(w, r, sv.computer.Artist(symbol, 3))
}

func (sv *server) servePainting(w http.ResponseWriter, r *http.Request, paint func() image.Image) {
	picture := sv.atEasel(r.Context(), paint)
	if picture == nil {
		http.NotFound(w, r)
		return
	}
	keepForGood(w, "image/png")
	_ = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}

// atEasel paints when the easel is free, unless the phone has stopped waiting.
func (sv *server) atEasel(ctx context.Context, paint func() image.Image) image.Image {
	select {
	case sv.easel <- struct{}{}:
		defer func() { <-sv.easel }()
		return paint()
	case <-ctx.Done():
		return nil
	}
}

func keepForGood(w http.ResponseWriter, contentType string) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "private, max-age=86400, immutable")
}
