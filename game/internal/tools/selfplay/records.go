package main

import (
	"encoding"
	"encoding/gob"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/odds"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/tells"
)

// lesson is what one of the networks learns from.
type lesson interface{ odds.Record | tells.Hand }

// trainingFlags say what a network is trained on.
type trainingFlags struct {
	Records []string `arg:"" help:"Files that the record command wrote."`
	Epochs  int      `default:"4"`
	Seed    uint64   `default:"77"`
	Check   []string `placeholder:"FILE" help:"Records that are not learned from, but are scored."`
}

func (t trainingFlags) dice() *rand.Rand { return rand.New(rand.NewPCG(t.Seed, 0)) }

// readLessons holds out a twentieth of each file that is learned from, and the whole of each that is checked.
func readLessons[L lesson](t trainingFlags) (lessons []L, heldOut [][]L, err error) {
	for i, path := range slices.Concat(t.Records, t.Check) {
		some, err := readRecords[L](path)
		if err != nil {
			return nil, nil, err
		}
		kept := len(some)
		if i < len(t.Records) {
			kept /= 20
		}
		lessons, heldOut = append(lessons, some[kept:]...), append(heldOut, some[:kept])
	}
	return lessons, heldOut, nil
}

func printScores[L lesson](title string, heldOut [][]L, score func([]L) float64) {
	fmt.Print(title)
	for _, some := range heldOut {
		fmt.Printf(" %.4f", score(some))
	}
	fmt.Println()
}

func readRecords[L lesson](path string) (lessons []L, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	err = gob.NewDecoder(file).Decode(&lessons)
	return lessons, errors.Join(err, file.Close())
}

func writeRecords[L lesson](path string, lessons []L) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(gob.NewEncoder(file).Encode(lessons), file.Close())
}

func writeNetwork(path string, network encoding.BinaryMarshaler) error {
	data, err := network.MarshalBinary()
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
