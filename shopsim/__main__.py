from shopsim._cli import main

main()
