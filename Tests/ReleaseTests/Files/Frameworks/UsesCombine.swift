import Combine
import SwiftUI

final class Tally: ObservableObject {
    @Published var total = 0
    private var subscriptions: [AnyCancellable] = []

    init() {
        let words = CurrentValueSubject<String, Never>("1")
        words.compactMap { Int($0) }.filter { $0 > 0 }.scan(0, +).eraseToAnyPublisher()
            .assign(to: \.total, on: self).store(in: &subscriptions)
        for word in ["two", "-3", "4"] { words.send(word) }
        subscriptions[0].cancel()
        words.send("100")
    }
}

struct CombineResult: View {
    @StateObject private var tally = Tally()

    var body: some View { Text(verbatim: "total \(tally.total)") }
}
