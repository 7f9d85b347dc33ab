package main

import (
	"errors"
	"fmt"
	"io"

	"github.com/kitchentable-game/kitchentable/game/scenario"
)

type scenarioCommand struct {
	Files []string `arg:"" name:"file" help:"A YAML file of positions, scripts and what must then be true."`
}

// Run goes on past a file or a document that cannot be read, so that one call reports every problem.
func (cmd scenarioCommand) Run(out io.Writer) error {
	var passed, failed int
	var unread []error
	for _, file := range cmd.Files {
		results, err := scenario.RunFile(file)
		unread = append(unread, err)
		for _, result := range results {
			line := "ok " + result.Name
			if result.Err == nil {
				passed++
			} else {
				failed++
				line = fmt.Sprintf("FAIL %s: %v", result.Name, result.Err)
			}
			if result.Gap != "" {
				line = fmt.Sprintf("GAP %s: %s", result.Name, result.Gap)
			}
			if result.Invalid {
				unread = append(unread, result.Err)
			}
			if _, err := fmt.Fprintln(out, line); err != nil {
				return err
			}
		}
	}
	if _, err := fmt.Fprintf(out, "%d passed, %d failed\n", passed, failed); err != nil {
		return err
	}
	if err := errors.Join(unread...); err != nil {
		return badCall{err}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d scenarios failed", failed, passed+failed)
	}
	return nil
}
