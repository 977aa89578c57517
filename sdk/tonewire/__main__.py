from tonewire.cli import main

main()
