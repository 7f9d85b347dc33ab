package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

func TestReviewPrintsASaveAsJSON(t *testing.T) {
	dir := t.TempDir()
	var out, errs strings.Builder
	if run([]string{"sim", "--seats", "random:red,normal:green", "--games", "1", "--save-dir", dir}, &out, &errs) != 0 {
		t.Fatal(errs.String())
	}
	out.Reset()
	if run([]string{"review", filepath.Join(dir, "game-0001.ktsave"), "--json"}, &out, &errs) != 0 {
		t.Fatal(errs.String())
	}
	var review struct {
		Chances []struct{ Seats []float64 }
		Moments []struct {
			Played, Better string
			Loss           float64
		}
	}
	if err := json.Unmarshal([]byte(out.String()), &review); err != nil || len(review.Chances) < 5 || len(review.Moments) == 0 {
		t.Fatalf("%v in %s", err, out.String())
	}
	if m := review.Moments[0]; m.Played == m.Better || m.Loss <= 0 || len(review.Chances[0].Seats) != 2 {
		t.Error(out.String())
	}
	if status := run([]string{"review", filepath.Join(dir, "none")}, &out, &errs); status != exitBadCall {
		t.Errorf("a missing file exits with %d", status)
	}
}
