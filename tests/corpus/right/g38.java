class Queue8 {
    int max = 8;
    int[] array = new int[max];
    static int count = 0;

    public static void main(String[] args) {
        new Queue8().check(0);
        System.out.printf("total: %d%n", count);
    }

    // put the n-th queen
    private void check(int n) {
        if (n == max) {
            print();
            return;
        }
        for (int i = 0; i < max; i++) {
            array[n] = i;
            if (judge(n)) {
                check(n + 1);
            }
        }
    }

    private boolean judge(int n) {
        int i = 0;
        while (i < n && array[i] != array[n] && n - i != Math.abs(array[n] - array[i])) {
            i++;
        }
        return i == n;
    }

    private void print() {
        count++;
        for (int v : array) {
            System.out.print(v + " ");
        }
        System.out.println();
    }
}
