/// A command's icon: a line drawing 16 points square, written in the postfix notation that `Path.init(_:)` parses.
struct Icon: View {
    private let outline: Path
    private let isSolid: Bool

    init(for command: PlaygroundCommand, isPaused: Bool = false) {
        func circle(_ x: Double, _ y: Double, radius: Double) -> String {
            Path(ellipseIn: CGRect(x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius)).description
                + " "
        }
        let text: String =
            switch command {
            case .togglePause: isPaused ? "4 2.5 m 13.5 8 l 4 13.5 l h" : "3.75 2.75 2 10.5 re 10.25 2.75 2 10.5 re"
            case .stepBack: "12 4 m 6.5 8 l 12 12 l h 3.5 4 m 3.5 12 l"
            case .stepForward: "4 4 m 9.5 8 l 4 12 l h 12.5 4 m 12.5 12 l"
            case .restart: "2.8 5.5 m 5.5 0.3 13.8 2 13.8 8 c 13.8 14.5 4 16 2.5 9.8 c 2.2 2 m 2.6 5.8 l 6.3 5.6 l"
            case .toggle(.triangles): "8 1.75 m 15 14 l 1 14 l h 4.5 7.9 m 11.5 7.9 l 8 14 l h"
            case .toggle(.points):
                "2.5 11 m 2.5 5 5 2.5 11 2.5 c 0.75 11.25 3.5 3.5 re 11.25 0.75 3.5 3.5 re "
                    + circle(12, 12, radius: 1.2)
            case .toggle(.onion):
                circle(10.5, 8, radius: 4.5)
                    + "5.6 3.8 m 1.9 5.5 1.9 10.5 5.6 12.2 c 1.6 4.6 m -0.5 6.5 -0.5 9.5 1.6 11.4 c"
            case .toggleTimeline: "1.25 3.25 m 8.5 3.25 l 4.5 8 m 11.5 8 l 7.75 12.75 m 14.75 12.75 l"
            case .togglePicking:
                "6.5 6.5 m 14.5 9.5 l 10.9 10.9 l 9.5 14.5 l h 13 4.5 m 13 1.5 l 1.5 1.5 l 1.5 13 l 4.5 13 l"
            case .changeDevice:
                Path(roundedRect: CGRect(x: 3.75, y: 0.75, width: 8.5, height: 14.5), cornerRadius: 2.2).description
                    + " 7 3.2 m 9 3.2 l"
            case .toggleDark:
                "6.5 1.75 m -0.5 4 0.5 14.25 8 14.25 c 11 14.25 13.3 12.3 14.25 9.5 c 9 11.5 4.5 7 6.5 1.75 c h"
            case .toggleLoop:
                "1.75 8.5 m 1.75 5.5 3 4 6 4 c 14 4 l 11.5 1.5 m 14 4 l 11.5 6.5 l "
                    + "14.25 8.5 m 14.25 10.8 13 12 10 12 c 2 12 l 4.5 9.5 m 2 12 l 4.5 14.5 l"
            case .toggleSidebar:
                Path(roundedRect: CGRect(x: 0.75, y: 2.25, width: 14.5, height: 11.5), cornerRadius: 2.2).description
                    + " 5.75 2.25 m 5.75 13.75 l"
            case .showGallery: "1.75 1.75 4.5 4.5 re 9.75 1.75 4.5 4.5 re 1.75 9.75 4.5 4.5 re 9.75 9.75 4.5 4.5 re"
            case .toggleCode: "4.25 4 m 0.75 8 l 4.25 12 l 11.75 4 m 15.25 8 l 11.75 12 l 9.25 2.5 m 6.75 13.5 l"
            case .copyCommand: "2 4 m 6.5 8 l 2 12 l 8.5 12.5 m 14 12.5 l"
            case .open(.export): "8 1.5 m 8 10 l 4.75 7 m 8 10.25 l 11.25 7 l 2 10.5 m 2 14 l 14 14 l 14 10.5 l"
            default:
                circle(8, 8, radius: 7) + "5.9 6.2 m 6 3.6 10.1 3.6 10.1 6.1 c 10.1 7.7 8 7.5 8 9.2 c 8 11.6 m 8 11.7 l"
            }
        outline = Path(text.trimmingCharacters(in: .whitespaces)) ?? Path()
        isSolid = [.togglePause, .stepBack, .stepForward].contains(command)
    }

    var body: some View {
        ZStack {
            if isSolid { outline }
            outline.stroke(style: StrokeStyle(lineWidth: 1.5, lineCap: .round, lineJoin: .round))
        }
        .frame(width: 16, height: 16)
    }
}
