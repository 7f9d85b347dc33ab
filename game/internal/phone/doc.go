// Package phone puts each person's hand on their own phone. It is a small web server, and the page that it serves.
//
// It knows no game. A Game lays out a Page of cards and buttons for each seat, and the phone shows that and sends back
// the name of whatever was touched. So a phone learns only what its Page says, and can do only what that offers.
//
// Start at Room, which the window's goroutine drives. server.go is the network's side, and seat.go is where they meet.
package phone
