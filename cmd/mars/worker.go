package main

import (
	"errors"
	"log"

	"github.com/spf13/cobra"

	"github.com/corescope/corescope/mars/cluster"
)

func newWorkerCommand() *cobra.Command {
	var p pool
	command := &cobra.Command{
		Use:   "worker --nats URL",
		Short: "Play matches for other machines",
		Long: `Worker plays the matches of every bench, tournament, hill, tune and evolve that is given the
same --nats URL. Start 'nats-server -js' on one machine, and a worker on each. Workers may come
and go during a run. Ctrl-C hands the matches in play back to the others.

Credentials go in the URL, as in nats://USER:PASSWORD@HOST, or in the environment: NATS_USER and
NATS_PASSWORD, NATS_CREDS, NATS_NKEY, and for TLS, NATS_CA, NATS_CERT and NATS_KEY.`,
		Example: "  mars worker --nats nats://HOST:4222\n  mars tournament --nats nats://HOST:4222 entries/",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if p.nats == "" {
				return usageError{errors.New("name the server with --nats URL")}
			}
			if err := p.check(); err != nil {
				return err
			}
			diary := log.New(command.ErrOrStderr(), "", log.LstdFlags)
			return cluster.Worker{URL: p.nats, Jobs: p.jobs, Notify: func(message string) { diary.Print(message) }}.Serve(command.Context())
		},
	}
	command.Flags().StringVar(&p.nats, "nats", "", "work for the NATS server at `URL`")
	p.registerJobs(command.Flags())
	return command
}
