package speaker

import (
	"bytes"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"github.com/ebitengine/oto/v3"
)

// device is somewhere to play recordings. After an error it is not used again.
type device interface {
	// play wakes the device if need be, and mixes in a recording.
	play(recording []byte, gain float64) error
	// sleep stops the device from using the processor.
	sleep() error
}

// speakers is the system's sound device. It uses oto directly, because with
// Ebitengine's audio package a missing device would end the game.
type speakers struct {
	context *oto.Context
	playing []*oto.Player // oto stops a player that is garbage collected
}

func openSpeakers() (device, error) {
	hushDriver()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
		BufferSize: 50 * time.Millisecond, ApplicationName: "Kitchen Table",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return &speakers{context: context}, context.Err()
}

func (s *speakers) play(recording []byte, gain float64) error {
	if err := s.context.Resume(); err != nil {
		return err
	}
	player := s.context.NewPlayer(bytes.NewReader(recording))
	player.SetVolume(gain)
	player.Play()
	s.playing = append(slices.DeleteFunc(s.playing, func(p *oto.Player) bool { return !p.IsPlaying() }), player)
	return s.context.Err()
}

func (s *speakers) sleep() error {
	s.playing = nil
	return s.context.Suspend()
}

// encode turns samples from -1 to 1 into the speakers' format. It is stereo, since some devices refuse mono.
func encode(samples []float64) []byte {
	recording := make([]byte, 0, 4*len(samples))
	for _, s := range samples {
		level := uint16(int16(s * math.MaxInt16))
		recording = binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(recording, level), level)
	}
	return recording
}
