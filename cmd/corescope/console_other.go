//go:build !windows

package main

func borrowConsole() {}
