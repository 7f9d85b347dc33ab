package main

import (
	"reflect"
	"regexp"

	"github.com/alecthomas/kong"
)

var leadingZeros = regexp.MustCompile(`^([-+]?)0+(\d)`)

// decimal reads a whole number as kong does, except that 010 is ten and not eight.
func decimal() kong.MapperFunc {
	usual := kong.NewRegistry().RegisterDefaults()
	return func(ctx *kong.DecodeContext, target reflect.Value) error {
		token := ctx.Scan.Pop()
		if text, ok := token.Value.(string); ok {
			token.Value = leadingZeros.ReplaceAllString(text, "$1$2")
		}
		ctx.Scan.PushToken(token)
		return usual.ForValue(target).Decode(ctx, target)
	}
}
