package cluster_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/signal"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/cluster"
	"github.com/corescope/corescope/mars/redcode"
)

// This needs a server and a worker, so it is compiled but not run.
func ExampleConnect() {
	ctx, rules := context.Background(), redcode.Standard()
	runner, err := cluster.Connect(ctx, os.Getenv("NATS_URL"), nil)
	if err != nil {
		log.Fatal(err)
	}
	defer runner.Close()

	var field []*redcode.Warrior
	for _, source := range []string{"mov 0, 1", "jmp 0", "dat 0"} {
		field = append(field, asm.Assemble(source, asm.DefaultOptions(rules)).Warrior)
	}
	terms := arena.Terms{Rules: rules, Rounds: 1000, Placing: mars.Placing{Seed: 1}}
	if matrix, err := arena.Tournament(ctx, runner, terms, field, false, nil); err == nil {
		fmt.Println(matrix.Standings())
	}
}

func ExampleWorker_Serve() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := (cluster.Worker{URL: os.Getenv("NATS_URL")}).Serve(ctx); err != nil {
		log.Print(err)
	}
}

func ExampleAddress() {
	fmt.Println(cluster.Address("nats://ada:sesame@hub.example:4222"))
	// Output: hub.example:4222
}
