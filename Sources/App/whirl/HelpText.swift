/// What `--help` and `--version` print.
enum HelpText {
    static let version: String = "1.0.0"

    static let help: String = """
        Whirl is a playground for animated shapes, written in SwiftUI.

        Usage:
          whirl [TARGET] [--bare] [--size WxH]     Open the window; --bare shows the scene alone. Press ? for its keys
          whirl list [FOLDER]                      List the bundled scenes, or the previews in a folder
          whirl render TARGET -o FILE [options]    Write a picture or a movie, with no window
          whirl inspect TARGET [options]           Print what is on screen, and where, as JSON
          whirl bench [TARGET...] [options]        Time the frames; every scene if none is named
          whirl new NAME [--from SCENE]            Write a starter file, or a copy of a scene, by its name or title
          whirl new NAME --from FILE.svg           Write an SVG or a PDF as shapes that draw themselves on
          whirl new NAME --text TEXT [--font F]    The same, with the outlines of text
          whirl new --editor [FOLDER]              Write only compile_flags.txt, for completion in an editor
          whirl --help | --version

        TARGET is a bundled scene's name, or Swift files, or a folder of them. Opening a file runs its code.

        The scene:
          --time T                  Seconds since it appeared (0)
          --size WxH                Its size in points (1000x720)
          --device NAME             iphone, iphone-se or ipad: its size, safe area and bars. In the window too
          --dark                    The dark appearance. In the window too
          --scale K                 Pixels per point (1)
          --view EXPRESSION         For Swift files: the view to show
          --set FILE:LINE:N=VALUE   For Swift files: change the Nth number or colour on a line, as a drag does
          --partial                 Go on past what Whirl lacks, or what a vector movie cannot hold
          --seed N                  Repeat the same random numbers. In the window too

        Input, each at T seconds (0), and as often as you like:
          --click LABEL[@T]         Click a button or a toggle, named by its label or its identifier
          --tap X,Y[@T]             Click at a point
          --drag X,Y:X,Y@T0:T1      Press, move evenly and release; more points and times make a path
          --slide LABEL=VALUE[@T]   Set a slider, a stepper or a picker, named by its label or its number from 1
          --type LABEL=TEXT[@T]     Type into a text field, named by its label or its number from 1

        The picture:
          -o FILE                   A .png or .svg; or a .gif, .mp4, .webp, .apng, .webm, .mov or .json (Lottie)
          --crop ID                 Keep only the view with this accessibilityIdentifier, such as stage
          --fit                     Scale down a view that is larger than the scene, as the window does
          --background COLOR        A name, a hex value or none (white)
          --overlay NAME            triangles, points, onion, plot, hints or touches; repeatable
          --duration D, --fps N     A movie of D seconds from --time; a .png becomes numbered files, an .svg animated
          --vary NAME=VALUES        A tile for each value of time, seed, device, dark or a control, such as
                                    seed=1...12 or time=0,0.1,0.2; a second --vary makes rows
          --outline                 Draw the --device around the scene
          --quality Q               From 1 to 100: a smaller .webp, .webm or .mp4, with some loss
          --width LENGTH            An SVG's width, such as 120mm
          --plot                    An SVG for pens and cutters: lines only, in a layer for each colour

        What inspect adds:
          --at X,Y                  The views that are drawn at a point, each with its file and line
          --duration D              The animations of D seconds from --time, and when the scene comes to rest

        The bench:
          --frames N                Frames to measure in each scene (240)
          --cold                    Reuse nothing from earlier frames
          --vsync                   Draw in a window, at the display's rate
          --json                    Print JSON instead of a table

        The exit status is 0 when done, 1 on failure and 2 for a wrong call.
        """
}
